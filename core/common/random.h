#pragma once

#include <QtGlobal>

namespace playbench {

/// SplitMix64 with our own range mapping, since the standard distributions differ by platform.
/// Saved scenarios replay through it, so its sequence must never change.
class Random {
public:
    /// Each `stream` of a seed, such as a turn's number, is a sequence of its own.
    explicit constexpr Random(quint64 seed, quint64 stream = 0) : state_(mix(mix(seed + step) ^ stream)) {}

    constexpr quint64 next() { return mix(state_ += step); }

    /// From 0 to `count` - 1. The bias is under count / 2^32.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32) * static_cast<quint64>(count) >> 32);
    }

    /// From `least` to `most`, both included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }

private:
    static constexpr quint64 step = 0x9E3779B97F4A7C15;

    static constexpr quint64 mix(quint64 bits) {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    quint64 state_;
};

} // namespace playbench
