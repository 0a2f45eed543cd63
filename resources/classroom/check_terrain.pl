% Tests for the terrain sheet, written by Playbench. They need only SWI-Prolog:
%
%     swipl check_terrain.pl -- PROGRAM.pl [costo=otroNombre ...]
%
% Each line of the report has, between tabs: the status, the predicate, the cases passed, the cases in all, and then
% the first case that went wrong: its number, the call, what was expected and what came.
% The exit status is 1 unless all pass. This file runs the program as it is, with no sandbox.
:- module(playbench_tests, []).
:- encoding(utf8).
:- if(exists_source(library(time))).
:- use_module(library(time)).
:- else.
% Debian's smallest SWI-Prolog has no clock to stop a goal that waits.
call_with_time_limit(_, Goal) :- once(Goal).
:- endif.
:- initialization(playbench_tests:main, main).

% case(Predicate, Call, Solutions, Open): each solution has the values of the call's variables. Those in Open may
% come or not. Nor does it matter whether a solution comes that holds an ignored term.
:- dynamic case/4, ignored/1, program/1, slip/2, option/2, row/2.

% Work is counted in inferences, so that no verdict depends on what else the machine is doing.
inferences_per_case(60000000).
inferences_per_predicate(200000000).
slow_case(3000000).
seconds_of_waiting(60).

declaration(Goal) :-
    functor(Goal, Name, _),
    memberchk(Name, [module, use_module, ensure_loaded, consult, include, '[|]', dynamic, discontiguous, multifile,
                     table, op, set_prolog_flag, style_check, meta_predicate, assert, asserta, assertz,
                     forall, begin_tests, end_tests]).

% A program's own main does not run.
:- multifile user:term_expansion/2, user:goal_expansion/2, user:message_hook/3.
user:term_expansion(Term, []) :-
    ( Term = (:- Goal) ; Term = (?- Goal) ),
    program(File),
    prolog_load_context(source, File),
    \+ declaration(Goal).

% Nor does it end the tests.
user:goal_expansion(Goal, throw(halt)) :-
    ( Goal == halt ; nonvar(Goal), Goal = halt(_) ),
    program(File),
    prolog_load_context(source, File).

% Prolog skips a clause that it cannot read, and so one slip costs only what depends on it.
user:message_hook(Term, Kind, Lines) :-
    program(_),
    memberchk(Kind, [error, warning]),
    (   Term = error(Error, Place)
    ->  with_output_to(string(Whole), print_message_lines(current_output, '', Lines)),
        split_string(Whole, "", " \n", [Words]),
        ( line_in(Place, Line) -> true ; source_location(_, Line) -> true ; Line = 0 ),
        (   Error = existence_error(source_sink, _) -> format(string(Text), "@library ~w", [Words])
        ;   Error = syntax_error(_) -> Text = Words
        ;   program(File), format(string(Text), "~w:~w: ~w", [File, Line, Words])
        ),
        assertz(slip(Line, Text))
    ;   true
    ).

line_in(Place, Line) :- nonvar(Place), ( Place = file(_, Line, _, _) ; Place = stream(_, Line, _, _) ).

load(Path, Module) :-
    absolute_file_name(Path, File, [access(read)]),
    assertz(program(File)),
    read_file_to_string(File, Written, [encoding(utf8)]),
    % The sheet spells it both ways.
    atomic_list_concat(Parts, lillyPad, Written),
    atomic_list_concat(Parts, lilyPad, Source),
    open_string(Source, Stream),
    set_stream(Stream, file_name(File)),
    limited(load_files(student:File, [stream(Stream)]), Outcome),
    ( Outcome = fault(_, Text) -> assertz(slip(0, Text)) ; true ),
    ( source_file_property(File, module(Module)) -> true ; Module = student ).

% Outcome is done, or fault(Status, Text).
limited(Goal, Outcome) :-
    inferences_per_case(Inferences),
    seconds_of_waiting(Seconds),
    catch(call_with_time_limit(Seconds, call_with_inference_limit(ignore(Goal), Inferences, Result)), Error, true),
    (   Result == inference_limit_exceeded
    ->  Outcome = fault(timeout, "")
    ;   Error == time_limit_exceeded
    ->  Outcome = fault(review, "@waits")
    ;   nonvar(Error)
    ->  error_text(Error, Text),
        Outcome = fault(error, Text)
    ;   Outcome = done
    ).

error_text(error(resource_error(_), _), "Stack limit exceeded") :- !.
error_text(Error, Text) :-
    Error = error(_, _),
    catch(message_text(Error, Text), _, fail), !.
error_text(Error, Text) :- format(string(Text), "~W", [Error, [quoted(true), max_depth(8)]]).

message_text(Error, Text) :-
    phrase(prolog:translate_message(Error), Lines),
    with_output_to(string(Whole), print_message_lines(current_output, '', Lines)),
    split_string(Whole, "", " \n", [Text]).

% Neither the order of a purchase, nor the order and repeats of solutions, matters.
settled(Solutions, Open, Set) :-
    findall(Values,
            ( member(Solution, Solutions),
              numbervars(Solution, 0, _),
              \+ ( sub_term(Term, Solution), ignored(Term) ),
              maplist([Value, Sorted]>>( is_list(Value) -> msort(Value, Sorted) ; Sorted = Value ), Solution, Values),
              \+ memberchk(Values, Open) ),
            List),
    sort(List, Set).

% Those that the other side lacks come first.
shown([], _, _, "false.") :- !.
shown(_, _, [], "true.") :- !.
shown(Solutions, Others, Names, Text) :-
    ord_subtract(Solutions, Others, Own),
    ord_intersection(Solutions, Others, Shared),
    append(Own, Shared, All),
    findall(One, limit(8, ( member(Values, All), bindings(Names, Values, One) )), Texts),
    atomic_list_concat(Texts, ' ;\n', Joined),
    length(All, Count),
    ( Count > 8 -> format(string(Text), "~w ;\n... (~d)", [Joined, Count]) ; format(string(Text), "~w.", [Joined]) ).

bindings(Names, Values, Text) :-
    Options = [quoted(true), numbervars(true), spacing(next_argument), max_depth(40)],
    findall(One, ( nth1(N, Names, Name), nth1(N, Values, Value), format(string(One), "~w = ~W", [Name, Value, Options]) ),
            Texts),
    atomic_list_concat(Texts, ', ', Text).

% Names are those of the call's variables. Outcome is solutions(Set), or fault(Status, Text).
solve(Module:Name, Call, Open, Names, Outcome) :-
    term_string(Term, Call, [variable_names(Pairs)]),
    findall(Variable, member(Variable = _, Pairs), Names),
    maplist([_ = Value, Value]>>true, Pairs, Values),
    renamed(Term, Name, Goal),
    ( Values == [] -> Wanted = once(Module:Goal) ; Wanted = Module:Goal ),
    limited(( findall(Values, distinct(Values, Wanted), Found), settled(Found, Open, Got) ), Ended),
    ( Ended == done -> Outcome = solutions(Got) ; Outcome = Ended ).

renamed((First, Rest), Name, (Goal, Rest)) :- !, renamed(First, Name, Goal).
renamed(Term, Name, Goal) :- Term =.. [_|Arguments], Goal =.. [Name|Arguments].

% Result is pass, or fault(Status, Expected, Got).
try(Goal, case(_, Call, Solutions, Open), Result) :-
    settled(Solutions, Open, Expected),
    solve(Goal, Call, Open, Names, Outcome),
    (   Outcome == solutions(Expected)
    ->  Result = pass
    ;   Outcome = solutions(Got)
    ->  shown(Expected, Got, Names, ExpectedText),
        shown(Got, Expected, Names, GotText),
        Result = fault(fail, ExpectedText, GotText)
    ;   Outcome = fault(Status, GotText),
        shown(Expected, [], Names, ExpectedText),
        Result = fault(Status, ExpectedText, GotText)
    ).

% Once there is a fault to show, the count of passes is not worth a long wait.
run([], _, _, _, Verdict, Verdict) :- !.
run(_, _, Spent, _, Passed-Fault, Passed-Fault) :- Fault \== none, Spent > 10000000, !.
run([case(Number, Call, _, _)|_], _, Spent, _, Passed-none, Passed-fault(review, Number, Call, "", "@slow")) :-
    inferences_per_predicate(Most),
    Spent > Most, !.
run([Case|Cases], Goal, Spent, Longest, Passed-Fault, Verdict) :-
    statistics(inferences, Before),
    try(Goal, Case, Result),
    statistics(inferences, After),
    Case = case(Number, Call, _, _),
    slow_case(Slow),
    (   Result == pass -> More is Passed + 1, Next = More-Fault
    ;   Fault \== none -> Next = Passed-Fault
    ;   Result = fault(timeout, Expected, _), Longest > Slow -> Next = Passed-fault(review, Number, Call, Expected, "@slow")
    ;   Result = fault(Status, Expected, Got), Next = Passed-fault(Status, Number, Call, Expected, Got)
    ),
    Total is Spent + After - Before,
    Most is max(Longest, After - Before),
    run(Cases, Goal, Total, Most, Next, Verdict).

is_missing(Module:Name, [case(_, Call, _, _)|_]) :-
    catch(term_string(Term, Call), _, fail),
    ( Term = (First, _) -> true ; First = Term ),
    functor(First, _, Arity),
    \+ current_predicate(Module:Name/Arity).

say(Out, Values) :-
    maplist(field, Values, Fields),
    atomic_list_concat(Fields, '\t', Line),
    format(Out, "~w~n", [Line]),
    flush_output(Out).

field(Value, Text) :-
    foldl([From-To, Before, After]>>( atomic_list_concat(Parts, From, Before), atomic_list_concat(Parts, To, After) ),
          ['\\'-'\\\\', '\n'-'\\n', '\t'-' '], Value, Text).

% Keeps the rows of the file that an option names, if it is given. They hold no line breaks of their own.
read_rows(Option) :-
    forall(( option(Option, Path),
             read_file_to_string(Path, Text, [encoding(utf8)]),
             split_string(Text, "\n", "", Lines),
             member(Line, Lines),
             atomic_list_concat(Parts, '\\\\', Line),
             atomic_list_concat(Parts, '\\', Plain),
             atomic_list_concat(Fields, '\t', Plain) ),
           assertz(row(Option, Fields))).

% The sheet's cases, and under "name+" the teacher's calls. With a model, they expect what it answered.
group(Group) :- case(Group, _, _, _).
group(Group) :- row('--calls', [Predicate, _]), atom_concat(Predicate, +, Group).

cases(Group, Cases) :-
    findall(Call-Solutions-Open,
            (   case(Group, Call, Solutions, Open)
            ;   atom_concat(Predicate, +, Group), row('--calls', [Predicate, Call]), Open = [] ),
            All),
    findall(case(Number, Call, Expected, Open),
            ( nth1(Number, All, Call-Solutions-Open), expected(Group, Number, Solutions, Expected) ),
            Cases).

expected(_, _, Solutions, Solutions) :- \+ option('--model', _), !.
expected(Group, Number, _, Solutions) :-
    atom_number(Digits, Number),
    once(row('--model', [answer, Group, Digits, Text])),
    term_string(Solutions, Text).

% Prints a model solution's answers, and gives up at the third that does not end.
record([], _, _, _, _) :- !.
record(_, _, _, _, 3) :- !.
record([case(Number, Call, _, Open)|Cases], Out, Group, Goal, Timeouts) :-
    catch(solve(Goal, Call, Open, _, Outcome), _, Outcome = unreadable),
    (   Outcome = solutions(Got)
    ->  format(string(Text), "~W", [Got, [quoted(true), numbervars(false)]]),
        say(Out, [answer, Group, Number, Text])
    ;   true
    ),
    ( Outcome = fault(timeout, _) -> More is Timeouts + 1 ; More = Timeouts ),
    record(Cases, Out, Group, Goal, More).

check(Out, Module, Group, Status) :-
    cases(Group, Cases),
    ( atom_concat(Predicate, +, Group) -> true ; Predicate = Group ),
    ( option(Predicate, Name) -> true ; Name = Predicate ),
    (   option('--answers', _)
    ->  record(Cases, Out, Group, Module:Name, 0),
        Status = pass
    ;   (   is_missing(Module:Name, Cases)
        ->  Passed-Fault = 0-fault(missing, 0, "", "", "")
        ;   run(Cases, Module:Name, 0, 0, 0-none, Passed-Fault)
        ),
        ( Fault == none -> Status = pass, Rest = [0, "", "", ""] ; Fault =.. [_, Status|Rest] ),
        length(Cases, Count),
        say(Out, [Status, Group, Passed, Count|Rest])
    ).

is_wanted(Group) :- forall(option('--only', List), ( atomic_list_concat(Groups, ',', List), memberchk(Group, Groups) )).

main :-
    (   current_prolog_flag(argv, [Path|Options])
    ->  true
    ;   format(user_error, "Usage: swipl check_terrain.pl -- PROGRAM.pl [PREDICATE=NAME ...]~n", []),
        system:halt(2)
    ),
    forall(( member(Option, Options), atomic_list_concat([Key, Value], =, Option) ), assertz(option(Key, Value))),
    maplist(read_rows, ['--calls', '--model']),
    set_prolog_flag(stack_limit, 268435456),
    stream_property(Out, alias(user_output)),
    set_stream(Out, encoding(utf8)),
    open_null_stream(Nowhere),
    set_stream(Nowhere, alias(user_output)),
    set_output(Nowhere),
    load(Path, Module),
    forall(slip(Line, Text), ( option('--notes', _) -> say(Out, [slip, Line, Text]) ; say(user_error, [Text]) )),
    findall(Group, distinct(Group, ( group(Group), is_wanted(Group) )), Groups),
    maplist(check(Out, Module), Groups, Statuses),
    ( maplist(==(pass), Statuses) -> system:halt(0) ; system:halt(1) ).

% @CASES@
