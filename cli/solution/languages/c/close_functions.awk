# No sanitizer sees a forgotten return in C. This reads the compiler's errors and then the solution, and puts a trap
# before the last brace of each function that can end without a value. C allows that where no caller uses the value.
NR == FNR && /error: .*return-type/ && match($0, /submitted\.c:[0-9]+/) {
    open[substr($0, RSTART + 12, RLENGTH - 12) + 0] = 1
}
NR != FNR { sub(/\/\/[^"]*$/, ""); lines[FNR] = $0; gsub(/"([^"\\]|\\.)*"/, "0") }
NR != FNR { code = code " " $0; code_up_to[FNR] = length(code) }

function without_comments(text) {
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, " ", text)
    return text
}

# Compilers differ in whether they name the function, so it is the last one whose head stands before that line's end.
# What follows that head becomes `body`.
function name_at(line,    rest, words, name) {
    rest = without_comments(substr(code, 1, code_up_to[line]))
    while (match(rest, /[A-Za-z0-9_][ \t*]+[A-Za-z_][A-Za-z0-9_]*[ \t]*[(][^;{}]*[)][ \t]*[{]/)) {
        split(substr(rest, RSTART + 1), words, /[^A-Za-z0-9_]+/)
        rest = substr(rest, RSTART + RLENGTH)
        if (words[2] !~ /^(if|for|while|switch)$/) {
            name = words[2]
            body = rest
        }
    }
    return name
}

# Is the function's name an operand anywhere? A star after a type is its declaration's. A statement's last call
# after a comma is none, and nor is a call whose value the function itself hands on.
function is_used(name,    type, taker, rest, uses) {
    type = "(int|long|short|char|bool|unsigned|float|double|void|_t|Node)"
    rest = without_comments(code)
    gsub(type "[ \t*]+" name "[ \t]*[(]", "", rest)
    gsub(/[(] *void *[)]|case [^:;]*:|default *:/, ";", rest)
    while (gsub(",[ \t]*" name "[ \t]*[(]([^();]|[(][^();]*[)])*[)][ \t]*;", ";", rest))
        continue
    taker = "([-+*/%=(,<>!&|^~?:[]|return|[(][a-z ]*[A-Za-z0-9]*" type "[ *]*[)])"
    uses = gsub(taker "[ \t]*" name "[ \t]*[(,)]", "", rest)
    return uses > gsub("return[ \t]+" name "[ \t]*[(][^();]*[)][ \t]*;", "", body)
}

END {
    for (i = 1; i <= FNR; i++) {
        if (i in open) {
            name = name_at(i)
            used = name == "" || name == ENVIRON["TREEDUEL_ENTRY"] || is_used(name)
            if (match(lines[i], /}[^}]*$/))
                lines[i] = substr(lines[i], 1, RSTART - 1) \
                    (used ? "TREEDUEL_NO_RETURN; " : "return 0; ") substr(lines[i], RSTART)
        }
        print lines[i]
    }
}
