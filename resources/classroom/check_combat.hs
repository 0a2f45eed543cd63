-- Tests for the combat sheet, written by Playbench. They need only GHC:
--
--     runghc check_combat.hs PROGRAM.hs [potencia=otroNombre ...]
--
-- Each line of the report has, between tabs: the status, the function, the cases passed, the cases in all, and then
-- the first case that went wrong: its number, the call, what was expected and what came.
-- The exit status is 1 unless all pass. This file runs the program as it is, with no sandbox.
module Main (main) where

import Control.Concurrent (MVar, forkIO, newMVar, threadDelay, withMVar)
import Control.Exception (IOException, finally, try)
import Control.Monad (filterM, forM, forM_, unless, void, when)
import Data.Char (isAlphaNum, isDigit, isLower, isSpace, isUpper)
import Data.IORef
import Data.List (groupBy, intercalate, isInfixOf, isPrefixOf, nub, stripPrefix, tails)
import Data.Maybe (fromMaybe, isJust, isNothing, listToMaybe, mapMaybe)
import GHC.Clock (getMonotonicTime)
import GHC.IO.Encoding (setLocaleEncoding)
import System.Directory (createDirectory, getTemporaryDirectory, removeDirectoryRecursive, removeFile)
import System.Environment (getArgs)
import System.Exit (die, exitFailure)
import System.FilePath (takeDirectory, (</>))
import System.IO
import System.Info (os)
import System.Process

-- | Of the processor's time, so that no verdict depends on what else the machine is doing.
secondsPerCase, secondsPerFunction, secondsToCompile, slowCase :: Double
secondsPerCase = 6
secondsPerFunction = 12
secondsToCompile = 40
slowCase = 0.3

-- | Its number, its arguments or else a whole call, and the expected value, as they would be typed.
data Case = Case Int String String

-- | A status, the case (none if it is no one case's), and what came.
data Fault = Fault String (Maybe Case) String

data Reply = Value String | Raised String | Unfit String | Late | Died

------------------------------------------------------------------------------------------------------------------------
-- The program runs in a GHCi of its own, so that an endless function spoils only its own verdict.

data Session = Session
  {input, output :: Handle, process :: ProcessHandle, clock, deadline :: IORef Double, stopping :: MVar ()}

attempt :: IO a -> IO (Maybe a)
attempt action = either (\e -> const Nothing (e :: IOException)) Just <$> try action

-- | By the wall's clock where the system does not say.
secondsUsed :: Pid -> IO Double
secondsUsed pid = attempt (withFile ("/proc/" ++ show pid ++ "/stat") ReadMode hGetLine) >>= maybe getMonotonicTime ticks
  where
    ticks = return . (/ 100) . fromInteger . sum . map read . take 2 . drop 12 . words . dropWhile (/= ')')

-- | Ends the session at its deadline, or once it has stood still for eight seconds, as it does on `x = x`.
watch :: Session -> [Double] -> IO ()
watch session before = getPid (process session) >>= mapM_ look
  where
    look pid = do
      now <- secondsUsed pid
      writeIORef (clock session) now
      limit <- readIORef (deadline session)
      if now > limit || any (> now - 0.05) (drop 79 before)
        then writeIORef (deadline session) (-1) >> stop session
        else threadDelay 100000 >> watch session (take 80 (now : before))

-- | GHCi catches the polite signal, and a tight loop never lets it act. The watch and the tests take turns here, so
-- that neither signals a process which the other has just seen off.
stop :: Session -> IO ()
stop session = withMVar (stopping session) $ \() -> do
  getPid (process session) >>= mapM_ signal
  void (waitForProcess (process session))
  where
    signal pid = if os == "mingw32" then terminateProcess (process session) else void (system ("kill -9 " ++ show pid))

send :: Session -> [String] -> IO ()
send session commands = void (attempt (mapM_ (hPutStrLn (input session)) ended >> hFlush (input session)))
  where
    ended = commands ++ ["Prelude.putStrLn \"\\n@@.\""]

-- | The next marked line, and the start of whatever came before it. Left is Late or Died.
receive :: Session -> Double -> IO (Either Reply (String, [String]))
receive session seconds = do
  now <- readIORef (clock session)
  modifyIORef (deadline session) (\limit -> if limit < 0 then limit else now + seconds)
  result <- attempt (go (0 :: Int) [])
  wasKilled <- (< 0) <$> readIORef (deadline session)
  return (maybe (Left (if wasKilled then Late else Died)) Right result)
  where
    go count seen = do
      line <- hGetLine (output session)
      case stripPrefix "@@" line of
        Just marked -> return (marked, reverse seen)
        Nothing | all isSpace line || count >= 400 -> go count seen
        Nothing -> go (count + 1) (line : seen)

-- | What GHCi says to the commands.
tell :: Session -> [String] -> IO [String]
tell session commands = send session commands >> either (const ["GHC stopped."]) snd <$> receive session secondsToCompile

open :: [String] -> IO Session
open flags = do
  (from, to) <- createPipe
  let quiet = ["--interactive", "-v0", "-w", "-ignore-dot-ghci", "-fno-diagnostics-show-caret", "-fdefer-type-errors"]
      slips = ["-Wdeferred-type-errors", "-Wdeferred-out-of-scope-variables", "-Wtyped-holes"]
      command = proc "ghc" (quiet ++ slips ++ flags ++ ["+RTS", "-M512m", "-A32m", "-RTS"])
  (Just into, _, _, handle) <- createProcess command {std_in = CreatePipe, std_out = UseHandle to, std_err = UseHandle to}
  mkTextEncoding "UTF-8//IGNORE" >>= hSetEncoding from
  session <- Session into from handle <$> newIORef 0 <*> newIORef (1 / 0) <*> newMVar ()
  getPid handle >>= mapM_ (\pid -> secondsUsed pid >>= writeIORef (clock session))
  _ <- forkIO (watch session [])
  _ <- tell session [":set prompt \"\"", ":seti -XNoRebindableSyntax -fno-defer-type-errors"]
  return session

------------------------------------------------------------------------------------------------------------------------
-- One slip costs only what depends on it. GHC defers type and scope errors. For any other, the definition that holds
-- it is blanked out, and the rest is loaded again.

-- | Its line, and the compiler's words. Line 0 is in another file.
type Slip = (Int, String)

-- | Each message, with whether it is an error.
messagesIn :: FilePath -> [String] -> [(Bool, Slip)]
messagesIn program = map message . groupBy (\_ line -> any isSpace (take 1 line))
  where
    message text = (not (": warning" `isInfixOf` head text), (lineOf (head text), intercalate "\n" (take 8 text)))
    lineOf heading = case span isDigit <$> stripPrefix (program ++ ":") heading of
      Just (digits@(_ : _), _) -> read digits
      _ -> 0

withoutComments :: String -> String
withoutComments text = case text of
  '{' : '-' : c : rest | c /= '#' -> "  " ++ inside (1 :: Int) (c : rest)
  '-' : '-' : rest -> withoutComments (dropWhile (/= '\n') rest)
  '\'' : '"' : rest -> '\'' : '"' : withoutComments rest
  '"' : rest -> '"' : quoted rest
  c : rest -> c : withoutComments rest
  [] -> []
  where
    inside 0 rest = withoutComments rest
    inside depth ('-' : '}' : rest) = "  " ++ inside (depth - 1) rest
    inside depth ('{' : '-' : rest) = "  " ++ inside (depth + 1) rest
    inside depth (c : rest) = (if c == '\n' then c else ' ') : inside depth rest
    inside _ [] = []
    quoted ('\\' : c : rest) = '\\' : c : quoted rest
    quoted (c : rest) = c : if c `elem` "\"\n" then withoutComments rest else quoted rest
    quoted [] = []

isNameChar :: Char -> Bool
isNameChar c = isAlphaNum c || c `elem` "_'"

-- | Blanks the definition that holds the slip, with its other equations, so that no half of a function is marked.
withoutSlip :: Slip -> String -> String
withoutSlip (line, words') source = unlines [if isSpoilt block then "" else text | block <- blocks, (_, text) <- block]
  where
    numbered = zip [1 ..] (lines (withoutComments source))
    indentOf = length . takeWhile isSpace
    margin = head ([indentOf text | (_, text) <- numbered, '=' `elem` text] ++ [0])
    blocks = groupBy (\_ (_, text) -> all isSpace text || indentOf text > margin) numbered
    -- GHC only notices an open bracket at the start of the next definition.
    blamed = if "mismatched brackets" `isInfixOf` words' && any ((== line) . fst . head) blocks then line - 1 else line
    nameOf = takeWhile isNameChar . dropWhile isSpace . snd . head
    culprit = last (take 1 blocks ++ filter ((<= blamed) . fst . head) blocks)
    isFunction name = any isLower (take 1 name) && name `notElem` words "module import data type newtype class instance"
    isRepeat = any (`isInfixOf` words') ["Multiple declarations", "Duplicate type"]
    isSpoilt block = block == culprit || not isRepeat && isFunction (nameOf culprit) && nameOf block == nameOf culprit

-- | Returns the source that loads, if any does, and the slips.
load :: Session -> FilePath -> FilePath -> String -> IO (Maybe String, [Slip])
load session folder program = go (12 :: Int) []
  where
    go tries slips source = do
      writeFile (folder </> "Program.hs") ("{-# LINE 1 " ++ ['"'] ++ program ++ "\" #-}\n" ++ source)
      messages <- messagesIn program <$> tell session [":load " ++ show ('*' : folder </> "Program.hs")]
      case [slip | (True, slip) <- messages] of
        [] -> tell session helpers >> return (Just source, slips ++ map snd messages)
        slip : _
          | tries == 0 || fst slip == 0 || withoutSlip slip source == source -> return (Nothing, slips ++ [slip])
          | otherwise -> go (tries - 1) (slips ++ [slip]) (withoutSlip slip source)

------------------------------------------------------------------------------------------------------------------------
-- Calling the program's functions.

-- | Every number is converted by itself, to whichever type the program's signatures ask for.
helpers :: [String]
helpers =
  [ "let pbN n = Prelude.fromInteger n",
    "let pbSay tag text = let cut = Prelude.take 2000 text in Prelude.foldr Prelude.seq"
      ++ " (Prelude.putStrLn (Prelude.concat [\"\\n@@\", tag, Prelude.unwords (Prelude.words cut)])) cut",
    "let pbReport value = Control.Exception.catch (pbSay \"=\" (Prelude.show value))"
      ++ " (\\e -> pbSay \"!\" (Prelude.show (e :: Control.Exception.SomeException)))"
  ]

tuple :: [String] -> String
tuple items = "(" ++ intercalate "," items ++ ")"

-- | Defines pbTry, which takes the sheet's tuples, for a program whose plants and zombies have these constructors.
trial :: String -> String -> (String, String) -> String
trial function name (plant, zombie) = "let pbTry " ++ tuple variables ++ " = pbReport (" ++ result ++ ")"
  where
    fields count = ["pb" ++ [c] | c <- take count "abcde"]
    into (con, n) = "(\\" ++ tuple (fields n) ++ " -> " ++ unwords (con : ["(pbN " ++ f ++ ")" | f <- fields n]) ++ ")"
    from (con, n) = "(\\(" ++ unwords (con : fields n) ++ ") -> " ++ tuple (fields n) ++ ")"
    each convert = "(Prelude.map " ++ convert ++ ")"
    both first second = "(\\(pbp, pbz) -> (" ++ first ++ " pbp, " ++ second ++ " pbz))"
    (p, z) = ((plant, 5), (zombie, 2))
    (arguments, answer) = case function of
      "rondaDeAtaque" -> ([into p, into z], both (from p) (from z))
      "resultadoDeAtaque" -> ([each (into p), each (into z)], both (each (from p)) (each (from z)))
      "theZombiesAteYourBrains" -> ([each (into p), each (into z)], "")
      _ -> ([if function `elem` ["especialidad", "potencia"] then into p else each (into p)], "")
    variables = take (length arguments) ["pb1", "pb2"]
    result = answer ++ " (" ++ unwords (name : zipWith (\a v -> "(" ++ a ++ " " ++ v ++ ")") arguments variables) ++ ")"

-- | The tuples' constructors, and then the program's own that have as many fields.
constructorsIn :: Session -> String -> IO [(String, String)]
constructorsIn session source = do
  plants <- withFields 5
  zombies <- withFields 2
  return [(plant, zombie) | plant <- "(,,,,)" : plants, zombie <- "(,)" : zombies]
  where
    tokens = words (concatMap (\c -> if isNameChar c then [c] else [' ', c, ' ']) (withoutComments source))
    named = [name | "data" : rest <- tails tokens, _ : name@(c : _) : _ <- [dropWhile (/= "=") rest], isUpper c]
    withFields count = filterM (\con -> null <$> tell session [matching con count]) (take 20 (nub named))
    matching con count = "let pbIs (" ++ unwords (con : replicate count "_") ++ ") = ()"

replyOf :: Either Reply (String, [String]) -> Reply
replyOf (Right ('=' : got, _)) = Value got
replyOf (Right ('!' : got, _)) = Raised got
replyOf (Right (_, complaint)) = Unfit (intercalate "\n" (take 8 complaint))
replyOf (Left reply) = reply

-- | Starts on the cases, and gives a way to fetch each one's reply in turn, and one to finish once all are fetched.
begin :: Session -> [(String, String)] -> String -> String -> [Case] -> IO (Either Fault (Case -> IO Reply, IO ()))
begin session constructors function name cases = do
  unknown <- tell session ["let pbHas = () where pbIt _ = " ++ name]
  if any ("ot in scope" `isInfixOf`) unknown
    then return (Left (Fault "missing" Nothing ""))
    else if last function == '+' then return (Right (call, return ())) else fit Nothing constructors
  where
    skip = void (receive session secondsPerCase)
    call (Case _ text _) = do
      send session ["pbReport (" ++ name ++ dropWhile isNameChar text ++ ")"]
      reply <- replyOf <$> receive session secondsPerCase
      case reply of
        Value _ -> skip >> return reply
        Raised _ -> skip >> return reply
        _ -> return reply
    fit first [] = return (Left (Fault "review" Nothing ("@types " ++ intercalate "\n" (take 8 (fromMaybe [] first)))))
    fit first (pair : others) = do
      complaint <- tell session [trial function name pair]
      if not (null complaint)
        then fit (Just (fromMaybe complaint first)) others
        else do
          let literals = "[" ++ intercalate "," [tuple (words text) | Case _ text _ <- cases] ++ "]"
          send session ["Prelude.mapM_ pbTry (Prelude.read " ++ show literals ++ ")"]
          return (Right (\_ -> replyOf <$> receive session secondsPerCase, skip))

-- | 5.0 is 5, and a constructor is as good as its string. Of a record, only the values count.
isSame :: String -> String -> Bool
isSame got expected = plain got == plain expected || '{' `elem` (got ++ expected) && values got == values expected
  where
    plain ('.' : '0' : rest) | not (any isDigit (take 1 rest)) = plain rest
    plain ('"' : rest) = plain rest
    plain (c : rest) = c : plain rest
    plain [] = []
    values = unlabelled . words . concatMap spaced . plain
    spaced c | c `elem` "{}()," = " " | c `elem` "[]" = [' ', c, ' '] | otherwise = [c]
    unlabelled (_ : "=" : rest) = unlabelled rest
    unlabelled (word : rest) = word : unlabelled rest
    unlabelled [] = []

-- | How many passed, the first fault, and whether the session can go on.
judge :: Session -> [Case] -> (Case -> IO Reply, IO ()) -> IO (Int, Maybe Fault, Bool)
judge session cases (fetch, finish) = readIORef (clock session) >>= \began -> go began False 0 Nothing cases
  where
    go _ _ passed fault [] = finish >> return (passed, fault, True)
    go began wasSlow passed fault (this@(Case _ _ expected) : rest) = do
      before <- readIORef (clock session)
      reply <- fetch this
      now <- readIORef (clock session)
      let first status got = Just (fromMaybe (Fault status (Just this) got) fault)
          next = go began (wasSlow || now - before > slowCase)
      case reply of
        Late | wasSlow -> return (passed, first "review" "@slow", False)
        Late -> return (passed, first "timeout" "", False)
        Died -> return (passed, first "review" "@crash", False)
        Value got | not (isSame got expected) -> goOn (now - began) next passed (first "fail" got) rest
        Value _ | now - began > secondsPerFunction && not (null rest) -> return (passed, first "review" "@slow", False)
        Value _ -> goOn (now - began) next (passed + 1) fault rest
        Raised got -> goOn (now - began) next passed (first "error" got) rest
        Unfit complaint -> return (passed, first "review" ("@unfit " ++ complaint), False)
    -- Once there is a fault to show, the count of passes is not worth a long wait.
    goOn spent next passed fault rest = if isJust fault && spent > 3 then return (passed, fault, False) else next passed fault rest

-- | Prints a model solution's answers. Returns the cases after one that ended the session, if one did.
record :: String -> [Case] -> (Case -> IO Reply, IO ()) -> IO (Maybe [Case])
record _ [] (_, finish) = finish >> return Nothing
record function (this@(Case number _ _) : rest) replies = do
  reply <- fst replies this
  case reply of
    Value got -> say ["answer", function, show number, got] >> record function rest replies
    Late -> return (Just rest)
    Died -> return (Just rest)
    _ -> record function rest replies

------------------------------------------------------------------------------------------------------------------------

say :: [String] -> IO ()
say = putStrLn . intercalate "\t" . map (concatMap escape)
  where
    escape c = fromMaybe [c] (lookup c [('\\', "\\\\"), ('\n', "\\n"), ('\t', " ")])

fieldsOf :: String -> [String]
fieldsOf line = case break (== '\t') line of
  (field, _ : rest) -> unescape field : fieldsOf rest
  (field, []) -> [unescape field]
  where
    unescape ('\\' : c : rest) = (if c == 'n' then '\n' else c) : unescape rest
    unescape (c : rest) = c : unescape rest
    unescape [] = []

report :: String -> String -> [Case] -> Int -> Maybe Fault -> IO ()
report function name cases passed fault = say ([status, function, show passed, show (length cases)] ++ shown ++ [got])
  where
    Fault status failed got = fromMaybe (Fault "pass" Nothing "") fault
    shown = maybe ["0", "", ""] (\(Case number text expected) -> [show number, callOf text, expected]) failed
    callOf text = if last function == '+' then text else name ++ " " ++ text

-- | The sheet's cases, and under "name+" the teacher's calls. With a model, they expect what it answered.
casesFor :: (String -> Maybe String) -> IO [(String, [Case])]
casesFor option = do
  let rowsOf key = maybe (return []) (fmap (map fieldsOf . lines) . readFile) (option key)
  calls <- rowsOf "--calls"
  answers <- rowsOf "--model"
  let added = [(f ++ "+", [(text, "") | [g, text] <- calls, g == f]) | f <- nub (map head calls)]
      answered f = [(read n, text) | [_, g, n, text] <- answers, g == f]
      numbered cases = [Case n text expected | (n, (text, expected)) <- zip [1 ..] cases]
      modelled f cases = let known = answered f in [Case n text new | Case n text _ <- cases, Just new <- [lookup n known]]
      isWanted f = maybe True (elem f . words . map (\c -> if c == ',' then ' ' else c)) (option "--only")
  return [(f, (if isJust (option "--model") then modelled f else id) (numbered cases)) | (f, cases) <- functions ++ added, isWanted f]

check :: FilePath -> FilePath -> (String -> Maybe String) -> IO Bool
check folder program option = do
  written <- dropWhile (== '\xFEFF') . filter (/= '\r') <$> readFile program
  let usesPreludat = any (["import", "PdePreludat"] `isPrefixOf`) (tails (words (withoutComments written)))
      flags = ["-i" ++ path | path <- [folder, takeDirectory program, takeDirectory program </> "..", "src"]]
        ++ concat [["-XRebindableSyntax", "-XFlexibleContexts"] | usesPreludat]
  writeFile (folder </> "PdePreludat.hs") preludat
  current <- open flags >>= newIORef
  (loaded, slips) <- readIORef current >>= \session -> load session folder program written
  forM_ slips $ \(line, text) ->
    if isJust (option "--notes") then say ["slip", show line, kindOf text ++ text] else hPutStrLn stderr text
  constructors <- readIORef current >>= \session -> maybe (return []) (constructorsIn session) loaded
  let restart = do
        readIORef current >>= stop
        session <- open flags
        writeIORef current session
        mapM_ (load session folder program) loaded
      nameOf function = let usual = filter (/= '+') function in fromMaybe usual (option usual)
      start function cases = readIORef current >>= \session ->
        if isNothing loaded
          then return (Left (Fault "error" Nothing (snd (last slips))))
          else begin session constructors function (nameOf function) cases
      answer tries function cases = start function cases >>= either (const (return Nothing)) (record function cases)
        >>= mapM_ (\rest -> restart >> when (tries > (1 :: Int)) (answer (tries - 1) function rest))
      examine function cases = do
        started <- start function cases
        session <- readIORef current
        (passed, fault, isAlive) <- either (\f -> return (0, Just f, True)) (judge session cases) started
        report function (nameOf function) cases passed fault
        unless isAlive restart
        return (isNothing fault)
  groups <- casesFor option
  passes <- forM groups $ \(function, cases) ->
    if isJust (option "--answers") then answer 3 function cases >> return True else examine function cases
  readIORef current >>= stop
  return (and passes)
  where
    kindOf text = if any (`isInfixOf` text) ["Could not find module", "Could not load module"] then "@library " else ""

main :: IO ()
main = do
  mkTextEncoding "UTF-8//IGNORE" >>= setLocaleEncoding
  mapM_ (`hSetEncoding` utf8) [stdout, stderr]
  hSetBuffering stdout LineBuffering
  arguments <- getArgs
  unless (any (notElem '=') (take 1 arguments)) (die "Usage: runghc check_combat.hs PROGRAM.hs [FUNCTION=NAME ...]")
  (folder, handle) <- getTemporaryDirectory >>= (`openTempFile` "playbench")
  hClose handle >> removeFile folder >> createDirectory folder
  let option key = listToMaybe (mapMaybe (stripPrefix (key ++ "=")) (reverse (tail arguments)))
  allPass <- check folder (head arguments) option `finally` removeDirectoryRecursive folder
  unless allPass exitFailure

preludat :: String
preludat = "@PRELUDAT@"

functions :: [(String, [(String, String)])]
functions = [] -- @CASES@
