#include "core/battle/search/evaluation.h"

#include "core/files/data_file.h"

#include <cmath>
#include <numeric>
#include <span>

namespace playbench::battle {

Evaluation::Layer Evaluation::hiddenLayer(const Features& features) const {
    // Most features are 0, but which ones is hard to predict, so the rest are listed without a branch.
    std::array<size_t, std::tuple_size_v<Features>> present;
    size_t count = 0;
    for (size_t feature = 0; feature < features.size(); ++feature) {
        present[count] = feature;
        count += features[feature] != 0 ? 1 : 0;
    }
    Layer sums = inward.back();
    for (const size_t feature : std::span(present).first(count)) {
        const float value = features[feature];
#pragma GCC unroll 32
        for (int unit = 0; unit < units; ++unit)
            sums[unit] += value * inward[feature][unit];
    }
    for (float& sum : sums)
        sum = std::max(sum, 0.0F);
    return sums;
}

float Evaluation::chance(const Layer& hidden, Policy foe) const {
    return 1 / (1 + std::exp(-std::inner_product(hidden.begin(), hidden.end(),
                                                 outward[outputFor(foe)].begin(), 0.0F)));
}

const Evaluation& fittedEvaluation() {
    static const Evaluation fitted = [] {
        Evaluation evaluation;
        size_t line = 0;
        for (const DataRow& row : readDataFile("evaluation")) {
            const size_t inputs = evaluation.inward.size();
            Evaluation::Layer& layer =
                line < inputs ? evaluation.inward[line] : evaluation.outward.at(line - inputs);
            const QStringList weights = row["weights"].split(' ');
            for (int unit = 0; unit < Evaluation::units; ++unit)
                layer[unit] = weights.value(unit).toFloat();
            ++line;
        }
        return evaluation;
    }();
    return fitted;
}

} // namespace playbench::battle
