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
% Debian's smallest SWI-Prolog has no clock to stop a goal by, which leaves the limit on inferences.
call_with_time_limit(_, Goal) :- once(Goal).
:- endif.
:- initialization(playbench_tests:main, main).

% case(Predicate, Call, Solutions, Open): each solution has the values of the call's variables. Those in Open may
% come or not. Nor does it matter whether a solution comes that holds an ignored term.
:- dynamic case/4, ignored/1, program/1, complaint/1.

inferences_per_case(30000000).
seconds_per_case(10).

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

user:message_hook(Term, Kind, Lines) :-
    program(_),
    memberchk(Kind, [error, warning]),
    (   Term = error(syntax_error(_), _)
    ->  with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
        assertz(complaint(Text))
    ;   true
    ).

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
    ( Outcome = fault(_, Text) -> assertz(complaint(Text)) ; true ),
    ( source_file_property(File, module(Module)) -> true ; Module = student ).

% Outcome is done, or fault(Status, Text).
limited(Goal, Outcome) :-
    inferences_per_case(Inferences),
    seconds_per_case(Seconds),
    catch(call_with_time_limit(Seconds, call_with_inference_limit(ignore(Goal), Inferences, Result)), Error, true),
    (   ( Error == time_limit_exceeded ; Result == inference_limit_exceeded )
    ->  Outcome = fault(timeout, "")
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

% Result is pass, or fault(Status, Expected, Got).
try(Module:Name, case(Call, Solutions, Open), Result) :-
    term_string(Term, Call, [variable_names(Pairs)]),
    findall(Variable, member(Variable = _, Pairs), Names),
    term_variables(Term, Values),
    Term =.. [_|Arguments],
    Goal =.. [Name|Arguments],
    ( Values == [] -> Wanted = once(Module:Goal) ; Wanted = Module:Goal ),
    settled(Solutions, Open, Expected),
    limited(( findall(Values, distinct(Values, Wanted), Found), settled(Found, Open, Got) ), Outcome),
    (   Outcome = fault(Status, GotText)
    ->  shown(Expected, [], Names, ExpectedText),
        Result = fault(Status, ExpectedText, GotText)
    ;   Got == Expected
    ->  Result = pass
    ;   shown(Expected, Got, Names, ExpectedText),
        shown(Got, Expected, Names, GotText),
        Result = fault(fail, ExpectedText, GotText)
    ).

% Once there is a fault to show, the count of passes is not worth a long wait.
run([], _, _, _, Passed-Fault, Passed-Fault) :- !.
run(_, _, _, Began, Passed-Fault, Passed-Fault) :-
    Fault = fault(Status, _, _, _, _),
    get_time(Now),
    ( Status == timeout ; Now - Began > 3 ), !.
run([Case|Cases], Goal, Number, Began, Passed-Fault, Verdict) :-
    try(Goal, Case, Result),
    Case = case(Call, _, _),
    (   Result == pass -> More is Passed + 1, Next = More-Fault
    ;   Fault == none, Result = fault(Status, Expected, Got) -> Next = Passed-fault(Status, Number, Call, Expected, Got)
    ;   Next = Passed-Fault
    ),
    Following is Number + 1,
    run(Cases, Goal, Following, Began, Next, Verdict).

verdict(_, _, 0-fault(error, 0, "", "", Text)) :- complaint(Whole), !, split_string(Whole, "", " \n", [Text]).
verdict(Module:Name, [case(Call, _, _)|_], 0-fault(missing, 0, "", "", "")) :-
    term_string(Term, Call),
    functor(Term, _, Arity),
    \+ current_predicate(Module:Name/Arity), !.
verdict(Goal, Cases, Verdict) :- get_time(Now), run(Cases, Goal, 1, Now, 0-none, Verdict).

field(Value, Text) :-
    foldl([From-To, Before, After]>>( atomic_list_concat(Parts, From, Before), atomic_list_concat(Parts, To, After) ),
          ['\\'-'\\\\', '\n'-'\\n', '\t'-' '], Value, Text).

check(Out, Module, Renames, Predicate, Status) :-
    findall(case(Call, Solutions, Open), case(Predicate, Call, Solutions, Open), Cases),
    ( member(Rename, Renames), atomic_list_concat([Predicate, Name], =, Rename) -> true ; Name = Predicate ),
    verdict(Module:Name, Cases, Passed-Fault),
    ( Fault == none -> Status = pass, Number = 0, Texts = ["", "", ""] ; Fault =.. [_, Status, Number|Texts] ),
    maplist(field, Texts, Fields),
    length(Cases, Count),
    atomic_list_concat([Status, Predicate, Passed, Count, Number|Fields], '\t', Line),
    format(Out, "~w~n", [Line]),
    flush_output(Out).

main :-
    (   current_prolog_flag(argv, [Path|Renames])
    ->  true
    ;   format(user_error, "Usage: swipl check_terrain.pl -- PROGRAM.pl [PREDICATE=NAME ...]~n", []),
        system:halt(2)
    ),
    set_prolog_flag(stack_limit, 268435456),
    stream_property(Out, alias(user_output)),
    set_stream(Out, encoding(utf8)),
    open_null_stream(Nowhere),
    set_stream(Nowhere, alias(user_output)),
    set_output(Nowhere),
    load(Path, Module),
    findall(Predicate, distinct(Predicate, case(Predicate, _, _, _)), Predicates),
    maplist(check(Out, Module, Renames), Predicates, Statuses),
    ( maplist(==(pass), Statuses) -> system:halt(0) ; system:halt(1) ).

% @CASES@
