{-# LANGUAGE GeneralizedNewtypeDeriving, ImplicitPrelude, NoRebindableSyntax #-}
-- Stands in for the course prelude of this name, in which there is only one type of number.
module PdePreludat (module Prelude, module PdePreludat) where

import Prelude hiding (drop, fromInteger, fromRational, length, replicate, splitAt, take, (!!))
import qualified Prelude as P
import Text.Show.Functions ()

newtype Number = Number Double deriving (Eq, Ord, Enum, Num, Real, Fractional, Floating, RealFrac)

instance Show Number where
  showsPrec p (Number x) = if x == P.fromInteger (round x) then showsPrec p (round x :: Integer) else showsPrec p x

instance Integral Number where
  toInteger = round
  quotRem a b = let (q, r) = quotRem (toInteger a) (toInteger b) in (fromInteger q, fromInteger r)
  divMod a b = let (q, r) = divMod (toInteger a) (toInteger b) in (fromInteger q, fromInteger r)

fromInteger :: Integer -> Number
fromInteger = P.fromInteger

fromRational :: Rational -> Number
fromRational = P.fromRational

ifThenElse :: Bool -> a -> a -> a
ifThenElse holds yes no = if holds then yes else no

length :: [a] -> Number
length = fromIntegral . P.length

take, drop :: Number -> [a] -> [a]
take = P.take . round
drop = P.drop . round

splitAt :: Number -> [a] -> ([a], [a])
splitAt = P.splitAt . round

replicate :: Number -> a -> [a]
replicate = P.replicate . round

(!!) :: [a] -> Number -> a
items !! index = items P.!! round index

infixl 9 !!

sumOf :: (a -> Number) -> [a] -> Number
sumOf measure = sum . map measure

isInteger, isDecimal, isFractional :: Number -> Bool
isInteger x = x == round x
isDecimal = not . isInteger
isFractional = isDecimal

implementame, arreglame, (...) :: a
implementame = error "This is still to be written."
arreglame = implementame
(...) = implementame
