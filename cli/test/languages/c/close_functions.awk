# No sanitizer sees a forgotten return in C. This reads the compiler's errors and then the solution, and puts a trap
# before the last brace of each function that can end without a value. C allows that where no caller uses the value.
NR == FNR && /error: .*return-type/ && match($0, /submitted\.c:[0-9]+/) {
    open[substr($0, RSTART + 12, RLENGTH - 12) + 0] = 1
}
NR != FNR { sub(/\/\/[^"]*$/, ""); lines[FNR] = $0; code = code " " $0; code_up_to[FNR] = length(code) }

function without_comments(text) {
    gsub(/\/\*([^*]|\*+[^*\/])*\*+\//, " ", text)
    return text
}

# Compilers differ in whether they name the function, so it is the last one whose head stands before that line's end.
function name_at(line,    rest, words, name) {
    rest = without_comments(substr(code, 1, code_up_to[line]))
    while (match(rest, /[A-Za-z0-9_][ \t*]+[A-Za-z_][A-Za-z0-9_]*[ \t]*[(][^;{}]*[)][ \t]*[{]/)) {
        split(substr(rest, RSTART + 1), words, /[^A-Za-z0-9_]+/)
        if (words[2] !~ /^(if|for|while|switch)$/)
            name = words[2]
        rest = substr(rest, RSTART + RLENGTH)
    }
    return name
}

# Is the function's name an operand anywhere? A star after a type is its declaration's.
function is_used(name,    type, rest) {
    type = "(int|long|short|char|bool|unsigned|float|double|void|_t|Node)"
    rest = without_comments(code)
    gsub(type "[ \t*]+" name "[ \t]*[(]", "", rest)
    return rest ~ ("([-+*/%=(,<>!&|^~?:[]|return|[(][a-z ]*[A-Za-z0-9]*" type "[ *]*[)])[ \t]*" name "[ \t]*[(,)]")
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
