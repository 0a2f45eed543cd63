-- Tests for the combat sheet, written by Playbench. They need only GHC:
--
--     runghc check_combat.hs PROGRAM.hs [potencia=otroNombre ...]
--
-- Each line of the report has, between tabs: the status, the function, the cases passed, the cases in all, and then
-- the first case that went wrong: its number, the call, what was expected and what came.
-- The exit status is 1 unless all pass. This file runs the program as it is, with no sandbox.
module Main (main) where

import Control.Exception (IOException, try)
import Control.Monad (forM, unless, void)
import Data.Char (isDigit, isSpace)
import Data.IORef
import Data.List (intercalate, isInfixOf, stripPrefix)
import Data.Maybe (fromMaybe, isJust, mapMaybe)
import GHC.Clock (getMonotonicTime)
import GHC.IO.Encoding (setLocaleEncoding)
import System.Environment (getArgs)
import System.Exit (die, exitFailure)
import System.IO
import System.Info (os)
import System.Process
import System.Timeout (timeout)

secondsPerCase, secondsToCompile :: Int
secondsPerCase = 3
secondsToCompile = 40

-- | The arguments and the expected value, as they would be typed.
type Case = (String, String)

-- | The program runs in a GHCi of its own, so that a missing or endless function spoils only its own verdict.
data Session = Session {input :: Handle, output :: Handle, process :: ProcessHandle}

-- | A status, the case's number (0 for none), and what came.
data Fault = Fault String Int String

-- | Every number is converted by itself, to whichever type the program's signatures ask for.
helpers :: [String]
helpers =
  [ "let pbN n = Prelude.fromInteger n",
    "let pbPlant (a, b, c, d, e) = (pbN a, pbN b, pbN c, pbN d, pbN e)",
    "let pbZombie (a, b) = (pbN a, pbN b)",
    "let pbLine plants = Prelude.map pbPlant plants",
    "let pbHorde zombies = Prelude.map pbZombie zombies",
    "let pbSay tag text = let cut = Prelude.take 2000 text in Prelude.foldr Prelude.seq"
      ++ " (Prelude.putStrLn (Prelude.concat [\"\\n@@\", tag, Prelude.unwords (Prelude.words cut)])) cut",
    "let pbReport value = Control.Exception.catch (pbSay \"=\" (Prelude.show value))"
      ++ " (\\e -> pbSay \"!\" (Prelude.show (e :: Control.Exception.SomeException)))"
  ]

shapes :: String -> [String]
shapes name
  | name `elem` ["especialidad", "potencia"] = ["pbPlant"]
  | name == "rondaDeAtaque" = ["pbPlant", "pbZombie"]
  | name `elem` ["resultadoDeAtaque", "theZombiesAteYourBrains"] = ["pbLine", "pbHorde"]
  | otherwise = ["pbLine"]

send :: Session -> [String] -> IO ()
send session commands = void (try write :: IO (Either IOException ()))
  where
    write = mapM_ (hPutStrLn (input session)) (commands ++ ["Prelude.putStrLn \"\\n@@.\""]) >> hFlush (input session)

-- | The next marked line, after the start of whatever else came. Left is a status.
receive :: Session -> Int -> IO (Either String (String, String))
receive session seconds = do
  result <- timeout (seconds * 1000000) (try (go []) :: IO (Either IOException (String, String)))
  return (maybe (Left "timeout") (either (const (Left "error")) Right) result)
  where
    go seen = do
      line <- hGetLine (output session)
      case stripPrefix "@@" line of
        Just marked -> return (marked, take 1500 (intercalate "\n" (reverse seen)))
        Nothing -> go $! if all isSpace line || length seen >= 12 then seen else line : seen

start :: FilePath -> IO (Either Fault Session)
start program = do
  (from, to) <- createPipe
  let flags = ["--interactive", "-v0", "-w", "-ignore-dot-ghci", "+RTS", "-M512m", "-RTS"]
  (Just into, _, _, handle) <-
    createProcess (proc "ghc" flags) {std_in = CreatePipe, std_out = UseHandle to, std_err = UseHandle to}
  mkTextEncoding "UTF-8//IGNORE" >>= hSetEncoding from
  let session = Session into from handle
  send session [":set prompt \"\"", ":load " ++ show ('*' : program)]
  loaded <- receive session secondsToCompile
  case loaded of
    Right (_, "") -> send session helpers >> receive session secondsToCompile >> return (Right session)
    _ -> stop session >> return (Left (either (\status -> Fault status 0 "") (Fault "error" 0 . snd) loaded))

-- | GHCi catches the polite signal, and a tight loop never lets it act.
stop :: Session -> IO ()
stop session = do
  pid <- getPid (process session)
  case pid of
    Just number | os /= "mingw32" -> void (system ("kill -9 " ++ show number))
    _ -> terminateProcess (process session)
  void (waitForProcess (process session))

-- | 5.0 is 5, and a constructor is as good as its string.
plain :: String -> String
plain ('.' : '0' : rest) | not (any isDigit (take 1 rest)) = plain rest
plain ('"' : rest) = plain rest
plain (c : rest) = c : plain rest
plain [] = []

-- | How many passed, the first fault, and whether the session can go on.
run :: Session -> [String] -> String -> [Case] -> IO (Int, Maybe Fault, Bool)
run session shape name cases = do
  let variables = zipWith (\_ n -> "pb" ++ show n) shape [1 :: Int ..]
      call = unwords (name : zipWith (\s v -> "(" ++ s ++ " " ++ v ++ ")") shape variables)
      tuple items = "(" ++ intercalate "," items ++ ")"
      literals = "[" ++ intercalate "," (map (tuple . words . fst) cases) ++ "]"
  send session ["let pbTry " ++ tuple variables ++ " = pbReport (" ++ call ++ ")"]
  compiled <- receive session secondsToCompile
  case compiled of
    Left status -> return (0, Just (Fault status 0 ""), False)
    Right (_, complaint)
      | "ot in scope" `isInfixOf` complaint -> return (0, Just (Fault "missing" 0 ""), True)
      | not (null complaint) -> return (0, Just (Fault "error" 0 ("@types " ++ complaint)), True)
      | otherwise -> do
          send session ["Prelude.mapM_ pbTry (Prelude.read " ++ show literals ++ ")"]
          began <- getMonotonicTime
          go began 0 Nothing (zip [1 ..] cases)
  where
    go _ passed fault [] = do
      end <- receive session secondsPerCase
      return (passed, fault, either (const False) (const True) end)
    go began passed fault ((number, (_, expected)) : rest) = do
      reply <- receive session (if number == 1 then 2 * secondsPerCase else secondsPerCase)
      now <- getMonotonicTime
      let first status got = Just (fromMaybe (Fault status number got) fault)
      case reply of
        _ | isJust fault && now - began > 5 -> return (passed, fault, False)
        Right ('=' : got, _)
          | plain got == plain expected -> go began (passed + 1) fault rest
          | otherwise -> go began passed (first "fail" got) rest
        Right ('!' : got, _) -> go began passed (first "error" got) rest
        Right (_, complaint) -> return (passed, first "error" complaint, False)
        Left status -> return (passed, first status "", False)

report :: String -> String -> [Case] -> Int -> Maybe Fault -> IO ()
report function name cases passed fault =
  putStrLn (intercalate "\t" [status, function, show passed, show (length cases), show number, call, expected, escaped])
  where
    Fault status number got = fromMaybe (Fault "pass" 0 "") fault
    (call, expected) = if number == 0 then ("", "") else let (a, e) = cases !! (number - 1) in (name ++ " " ++ a, e)
    escaped = concatMap (\c -> fromMaybe [c] (lookup c [('\\', "\\\\"), ('\n', "\\n"), ('\t', " ")])) got

main :: IO ()
main = do
  setLocaleEncoding utf8
  hSetEncoding stdout utf8
  hSetBuffering stdout LineBuffering
  arguments <- getArgs
  unless (any (notElem '=') (take 1 arguments)) (die "Usage: runghc check_combat.hs PROGRAM.hs [FUNCTION=NAME ...]")
  current <- start (head arguments) >>= newIORef
  faults <- forM functions $ \(function, cases) -> do
    let name = last (function : mapMaybe (stripPrefix (function ++ "=")) (tail arguments))
    session <- readIORef current
    (passed, fault, isAlive) <- either (\f -> return (0, Just f, True)) (\s -> run s (shapes function) name cases) session
    report function name cases passed fault
    unless isAlive (mapM_ stop session >> start (head arguments) >>= writeIORef current)
    return fault
  readIORef current >>= mapM_ stop
  unless (all (not . isJust) faults) exitFailure

functions :: [(String, [Case])]
functions = [] -- @CASES@
