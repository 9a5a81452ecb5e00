"""Records a solution's run on one case, for `trace --solution` and for the page, which only show what it says.

It runs under Python 2 and 3, so its types are comments. A step is a dict:

    step, event, function, line, depth, node, size, value    as `trace --solution --json` has them
    call, variables    the running call as text, and its own variables as [name, text]
    caller             the step at which the call below it on the stack was last seen, or 0
    kept               the variables that outlive a call, as [name, text]
    marks              arguments for td_game_mark_call, to follow those of all earlier steps
    says               [sentence of the catalogues, its places, its depth in the log or 0 to stay out of it]

The last step sums the run up. Its event is "right", "wrong" (a crash too), or "limit" if the run was cut short.
"""
import collections
import dis
import inspect
import sys
import types

import treeduel_judge as judge

if sys.version_info[0] > 2:
    from typing import Any, Callable, Dict, List, Optional, Set  # noqa: F401

MOST_STEPS = 10000
MOST_ITEMS = 250  # of one variable: a list with a place for every label fits
MOST_TEXT = 60
MOST_ENCLOSING = 4
CURRENT, WAITING, DONE = 1, 2, 3  # td_call
ABSENT = object()


class Limit(BaseException):
    """Ends a run that has had all its steps."""


def say(english, depth, **places):
    # type: (str, int, Any) -> List[Any]
    return [english, {name: as_text(value) for name, value in places.items()}, depth]


def clip(text, before=""):
    # type: (str, str) -> str
    """Cuts a long text down to the part in which it first differs from an earlier one."""
    same = next((at for at, (new, old) in enumerate(zip(text, before)) if new != old), min(len(text), len(before)))
    start = same - 20 if len(text) > MOST_TEXT and same > MOST_TEXT - 10 and text != before else 0
    return ("..." if start else "") + text[start:start + MOST_TEXT] + ("..." if len(text) > start + MOST_TEXT else "")


def as_text(text):
    # type: (Any) -> str
    return text.decode("utf-8", "replace") if isinstance(text, bytes) else u"%s" % (text,)


def safely(show, value):
    # type: (Callable[[Any], str], Any) -> str
    try:
        return as_text(show(value))
    except Exception:  # the solution's own __repr__ or __str__ fails
        return "<%s>" % type(value).__name__


def is_data(name, value):
    # type: (str, Any) -> bool
    return not (name.startswith(("__", ".", "_abc_")) or value is ABSENT or callable(value)
                or isinstance(value, (types.ModuleType, staticmethod, classmethod, property)))


def functions_in(code):
    # type: (types.CodeType) -> List[types.CodeType]
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType) and each.co_name[0] != "<"]
    return inner + [deeper for each in inner for deeper in functions_in(each)]


class Call(object):
    def __init__(self, frame, recorder):
        # type: (types.FrameType, Recorder) -> None
        self.frame = frame
        self.name = frame.f_code.co_name
        self.inner = functions_in(frame.f_code)
        names = frame.f_code.co_varnames[:frame.f_code.co_argcount + getattr(frame.f_code, "co_kwonlyargcount", 0)]
        given = [(name, frame.f_locals.get(name)) for name in names if name != "self" and name[0] != "."]
        if frame.f_code.co_flags & inspect.CO_VARARGS:
            name = frame.f_code.co_varnames[len(names)]
            given += [(name + str(at), value) for at, value in enumerate(frame.f_locals.get(name) or ())]
        self.node = next((recorder.labels[id(value)] for _, value in given if id(value) in recorder.labels), None)
        self.arguments = {name: recorder.show(value) for name, value in given}
        self.text = "%s(%s)" % (self.name, clip(", ".join(self.arguments[name] for name, _ in given)))
        self.on_nothing = self.node is None and "None" in self.arguments.values()
        self.variables = {}  # type: Dict[str, str]
        self.last = {}  # type: Dict[str, Any]


class Recorder(object):
    def __init__(self, root, verdict, file, emit):
        # type: (Any, Dict[str, Any], str, Callable[[Dict[str, Any]], None]) -> None
        self.verdict, self.file, self.emit = verdict, file, emit
        self.nodes = [root]
        for node in self.nodes:
            self.nodes += [child for child in (node.left, node.right) if child is not None]
        self.labels = {id(node): node.val for node in self.nodes}
        self.sizes = {}  # type: Dict[Optional[int], int]
        for node in reversed(self.nodes):
            self.sizes[node.val] = 1 + sum(self.sizes[c.val] for c in (node.left, node.right) if c is not None)
        self.stack = []  # type: List[Call]
        self.enclosing = []  # type: List[Call]
        self.open_calls = collections.Counter()  # type: Dict[Optional[int], int]
        self.returned = {}  # type: Dict[Optional[int], str]
        self.scope = {}  # type: Dict[str, Any]
        self.global_names = set()  # type: Set[str]
        self.solution = None  # type: Any
        self.kept = {}  # type: Dict[str, str]
        self.last = {"step": 0, "node": None, "line": 0}  # type: Dict[str, Any]
        self.error = None  # type: Any
        self.error_line = 0
        self.printed = ""
        self.room = 0

    def write(self, text):
        # type: (str) -> None
        """With flush, this makes it the solution's stdout."""
        self.printed = (self.printed + as_text(text))[:10 * MOST_TEXT]

    def flush(self):
        # type: () -> None
        pass

    def show(self, value, level=0):
        # type: (Any, int) -> str
        """Like repr, but bounded, and a node is its label."""
        self.room = self.room - 1 if level else MOST_ITEMS
        if id(value) in self.labels:
            return "<node %d>" % self.labels[id(value)]
        if level > 3 or inspect.isfunction(value):
            return "..." if level > 3 else "<function %s>" % value.__name__
        if isinstance(value, dict):
            form, items = "{%s}", (self.show(key, level + 1) + ": " + self.show(value[key], level + 1) for key in value)
        elif isinstance(value, (list, tuple, set, collections.deque)) and value:
            form = "(%s)" if isinstance(value, tuple) else "{%s}" if isinstance(value, set) else "[%s]"
            items = (self.show(item, level + 1) for item in value)
        elif type(value).__module__ == self.scope.get("__name__") and hasattr(value, "__dict__"):
            form = type(value).__name__ + "(%s)"
            items = (name + "=" + self.show(item, level + 1) for name, item in vars(value).items())
        else:
            return safely(repr, value)[:MOST_ITEMS]
        return form % ", ".join(iter(lambda: next(items, None) if self.room > 0 else None, None))

    def variables_of(self, call):
        # type: (Call) -> Dict[str, str]
        """Its own variables, but for arguments that are as they came."""
        shown = {name: self.show(value) for name, value in call.frame.f_locals.items()
                 if name != "self" and name not in call.frame.f_code.co_freevars and is_data(name, value)}
        return {name: text for name, text in shown.items() if text != call.arguments.get(name)}

    def lasting_variables(self):
        # type: () -> Dict[str, str]
        found = {name: self.scope.get(name, ABSENT) for name in sorted(self.global_names)}
        for owner in list(found.values()) + [self.solution.__class__]:
            if inspect.isclass(owner) and owner.__module__ == self.scope.get("__name__"):
                found.update((owner.__name__ + "." + name, value) for name, value in vars(owner).items()
                             if not name.startswith("__") and not isinstance(value, types.MemberDescriptorType))
        found.update(("self." + name, value) for name, value in getattr(self.solution, "__dict__", {}).items())
        kept = {name: self.show(value) for name, value in found.items() if is_data(name, value)}
        for call in self.enclosing[:MOST_ENCLOSING]:
            # Where no function lies inside, only what can be changed in place is in reach of a call.
            kept.update((name, text) for name, text in self.variables_of(call).items()
                        if call.inner or isinstance(call.frame.f_locals[name], (list, dict, set, collections.deque)))
        return kept

    def note_changes(self):
        # type: () -> List[Any]
        """What the line that has just run has done."""
        depth = len(self.stack) + 1
        says = [say("prints {text}", depth, text=line) for line in self.printed.splitlines()]
        kept = self.lasting_variables()
        for name, text in kept.items():
            old = self.kept.get(name)
            if old is None:
                says.append(say("sets {name} = {value}", depth, name=name, value=clip(text)))
            elif old != text:
                says.append(say("changes {name} from {old} to {value}", depth, name=name, old=clip(old, text),
                                value=clip(text, old)))
        self.kept, self.printed = kept, ""
        for call in self.stack[-1:]:
            call.variables = self.variables_of(call)
        return says

    def enter(self, frame):
        # type: (types.FrameType) -> None
        if not self.stack:
            self.scope, self.solution = frame.f_globals, frame.f_locals.get("self", self.solution)
        call = Call(frame, self)
        for name in set(frame.f_code.co_names + frame.f_code.co_varnames) - set(call.arguments) - self.global_names:
            value = self.scope.get(name, ABSENT)
            if value is ABSENT or not any(getattr(sys.modules.get(m), name, ABSENT) is value for m in judge.MODULES):
                self.global_names.add(name)
        # What comes into sight with a call was not set by it.
        self.kept = dict(self.lasting_variables(), **self.kept)
        self.enclosing += [call] if call.inner or not self.stack else []
        self.stack.append(call)
        self.open_calls[call.node] += 1
        self.returned.pop(call.node, None)

    def leave(self):
        # type: () -> None
        call = self.stack.pop()
        self.open_calls[call.node] -= 1
        if self.enclosing[-1] is call:
            self.enclosing.pop()

    def say_return(self, call, value, depth):
        # type: (Call, Any, int) -> List[Any]
        text, size = clip(self.show(value)), self.sizes.get(call.node, 0) if len(self.stack) > 1 else 0
        if call.frame.f_code.co_flags & inspect.CO_GENERATOR:
            return say("{call} yields {value}", 0 if value is None else depth, call=call.text, value=text)
        if size:
            self.returned[call.node] = "node" if id(value) in self.labels else text.replace(" ", "")
        if not size:
            return say("{call} returns {value}", depth, call=call.text, value=text)
        return say("{call} returns {value}  (true size {size})", depth, call=call.text, value=text, size=size)

    def say_error(self, error, depth):
        # type: (BaseException, int) -> List[Any]
        call, is_new, self.error = self.stack[-1], error is not self.error, error
        matters = is_new and depth and not isinstance(error, (StopIteration, GeneratorExit))
        self.error_line = call.frame.f_lineno if is_new else self.error_line
        return say("line {line} raises {error}", depth + 1 if matters else 0, line=call.frame.f_lineno,
                   error=describe(error))

    def trace(self, frame, event, argument):
        # type: (types.FrameType, str, Any) -> Any
        if frame.f_code.co_filename != self.file:
            return None
        if event == "return" and argument is None and is_unwinding(frame):
            return self.leave()
        if self.last["step"] == MOST_STEPS:
            self.end("limit", say("Stopped after {steps} steps, at line {line}. Does a loop or a recursion never end? "
                                  "If they all do, try a smaller tree.", 1, steps="10,000", line=self.last["line"]))
            raise Limit()
        says = self.note_changes()
        if event == "call":
            self.enter(frame)
        call = self.stack[-1]
        # The calls that Python makes of comprehensions are none that the reader wrote.
        depth = len(self.stack) if call.name[0] != "<" or call.name == "<lambda>" else 0
        step = {"event": event, "function": call.name, "line": frame.f_lineno or self.last["line"],
                "depth": len(self.stack), "node": call.node, "size": self.sizes.get(call.node)}
        if event == "call":
            says.append(say("call {call}", 0 if call.on_nothing else depth, call=call.text))
        elif event == "line":
            says.append(say("Line {line} is next.", 0, line=step["line"]))
        elif event == "return":
            step["value"] = safely(repr, argument)[:10 * MOST_ITEMS]
            says.append(self.say_return(call, argument, depth))
        else:
            # Python 2 may give only the arguments of an exception that is not made yet.
            error = argument[1] if isinstance(argument[1], BaseException) else argument[0](argument[1])
            step["value"] = describe(error)
            says.append(self.say_error(error, depth))
        own = [[name, clip(text)] for name, text in call.variables.items()
               if call not in self.enclosing[:MOST_ENCLOSING] or name not in self.kept]
        self.add(step, says, call=call.text, variables=own, caller=self.stack[-2].last["step"] if self.stack[1:] else 0)
        call.last = step
        return self.leave() if event == "return" else self.trace

    def add(self, step, says, **more):
        # type: (Dict[str, Any], List[Any], Any) -> None
        marks = [[node, CURRENT if node == step["node"] else WAITING if self.open_calls[node] else DONE,
                  self.returned.get(node, "")] for node in {self.last["node"], step["node"]} if node is not None]
        step.update(more, step=self.last["step"] + 1, says=says, marks=marks,
                    kept=[[name, clip(text)] for name, text in self.kept.items()])
        self.last = step
        self.emit(step)

    def end(self, event, outcome, line=0):
        # type: (str, List[Any], int) -> None
        regions = self.verdict["regions"]
        truth = say("The right answer is {answer}: x has {left} on its left, {right} on its right and {parent} on "
                    "the parent side.", 1, answer=self.verdict["win"], **regions)
        printed = [say("prints {text}", 1, text=line) for line in self.printed.splitlines()]
        self.add({"event": event, "line": line or self.last["line"], "depth": 0, "node": None},
                 printed + [outcome, truth], call="", variables=[], caller=0)


def describe(error):
    # type: (BaseException) -> str
    return type(error).__name__ + ": " + safely(str, error)[:MOST_ITEMS]


def is_unwinding(frame):
    # type: (types.FrameType) -> bool
    """An exception that leaves a frame is reported as a return of None, but from some other instruction."""
    return not dis.opname[bytearray(frame.f_code.co_code)[frame.f_lasti]].startswith(("RETURN", "YIELD", "RESUME"))


def record(entry, root, verdict, file, emit):
    # type: (Any, Any, Dict[str, Any], str, Callable[[Dict[str, Any]], None]) -> Optional[BaseException]
    """Calls entry()(root, n, x), and hands each step to `emit` at once, so that a hang loses none.

    `verdict` is the case's, as `solve --json` has it. `file` is the name under which the solution was compiled.
    Returns the exception that ended the run, if one did.
    """
    recorder = Recorder(root, verdict, file, emit)  # type: Any
    stdout, sys.stdout = sys.stdout, recorder
    is_right, raised = False, None
    try:
        sys.settrace(recorder.trace)
        try:
            answer = entry()(root, verdict["n"], verdict["x"])
        finally:
            sys.settrace(None)
            sys.stdout = stdout
        is_right = bool(answer == verdict["win"])
        outcome = say("Your code returned {value}.", 1, value=clip(recorder.show(answer)))
    except BaseException as error:
        raised = error
        outcome = say("Your code crashed with {error}", 1, error=describe(error))
    if recorder.last.get("event") != "limit":
        recorder.end("right" if is_right else "wrong", outcome, recorder.error_line if raised else 0)
    del recorder.stack[:]
    return raised
