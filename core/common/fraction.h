#pragma once

#include <QtGlobal>
#include <boost/rational.hpp>
#include <boost/version.hpp>

namespace playbench {

/// An exact number, for points.
using Fraction = boost::rational<qint64>;

} // namespace playbench

#if BOOST_VERSION < 107500
namespace boost {

// Under C++20's reversed operators, these versions compare a rational with an integer by endless recursion.
inline bool operator==(const playbench::Fraction& fraction, qint64 whole) {
    return fraction.denominator() == 1 && fraction.numerator() == whole;
}
inline bool operator==(const playbench::Fraction& fraction, int whole) {
    return fraction == qint64{whole};
}

} // namespace boost
#endif
