"""Writes the recorder's steps to the command, in the form that cli/trace/recording.h describes."""
import collections
import json
import os
import sys

if sys.version_info[0] > 2:
    from typing import Any, Dict, List  # noqa: F401

KEYS = ("step", "event", "function", "line", "depth", "node", "value", "size")


def listed(variables):
    # type: (List[List[str]]) -> str
    return ", ".join(" = ".join(variable) for variable in variables)


def send(step):
    # type: (Dict[str, Any]) -> None
    public = collections.OrderedDict((key, step[key]) for key in KEYS if key in step)
    fields = [step["event"], json.dumps(public, separators=(",", ":")), step["line"], step["depth"], step["caller"],
              -1 if step["node"] is None else step["node"], step["call"], listed(step["variables"]),
              listed(step["kept"]), len(step["marks"])] + sum(step["marks"], [])
    for english, places, depth in step["says"]:
        fields += [english, depth] + [part for place in places.items() for part in place] + [""]
    body = u"".join((u"%s" % field).replace("\0", "\\x00") + "\0" for field in fields).encode("utf-8", "replace")
    rest = str(len(body)).encode() + b"\0" + body
    while rest:
        rest = rest[os.write(4, rest):]
    if step["depth"] == 0:
        os._exit(0)  # a solution could catch anything else, and go on
