#include "core/lawn/exercise/haskell_source.h"

namespace playbench::lawn {

bool isFreeInHaskell(const QString& name) {
    static const QStringList taken =
        QString(
            "case class data default deriving do else foreign if import in infix infixl infixr instance "
            "let main module newtype of then type where especialidad necesitaSerDefendida potencia "
            "potenciaTotal lineaMixta rondaDeAtaque resultadoDeAtaque theZombiesAteYourBrains "
            "cantidadDeDisparos cantidadDeMordiscos cantidadDeSoles daño frecuencia mordiscosPorTurno "
            "defensa abs acos acosh all and any appendFile asTypeOf asin asinh atan atan2 atanh break "
            "ceiling compare concat concatMap const cos cosh curry cycle decodeFloat div divMod drop "
            "dropWhile either elem encodeFloat enumFrom enumFromThen enumFromThenTo enumFromTo error "
            "errorWithoutStackTrace even exp expm1 exponent fail filter flip floatDigits floatRadix "
            "floatRange floor fmap fold foldMap foldl foldl1 foldr foldr1 fromEnum fromInteger "
            "fromIntegral fromRational fst gcd getChar getContents getLine head id init interact ioError "
            "isDenormalized isIEEE isInfinite isNaN isNegativeZero iterate last lcm length lex liftA2 "
            "lines log log1mexp log1p log1pexp logBase lookup map mapM mapM_ mappend max maxBound maximum "
            "maybe mconcat mempty min minBound minimum mod negate not notElem null odd or otherwise pi "
            "pred print product properFraction pure putChar putStr putStrLn quot quotRem read readFile "
            "readIO readList readListPrec readLn readParen readPrec reads readsPrec realToFrac recip rem "
            "repeat replicate return reverse round scaleFloat scanl scanl1 scanr scanr1 sconcat seq "
            "sequence sequenceA sequence_ show showChar showList showParen showString shows showsPrec "
            "significand signum sin sinh snd span splitAt sqrt stimes subtract succ sum tail take "
            "takeWhile tan tanh toEnum toInteger toList toRational traverse truncate uncurry undefined "
            "unlines until unwords unzip unzip3 userError words writeFile zip zip3 zipWith zipWith3 ")
            .split(' ');
    return isIdentifier(name, Language::Haskell) && !taken.contains(name);
}

} // namespace playbench::lawn
