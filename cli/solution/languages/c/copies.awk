# Writes the one source of all copies, for copies.sh. The driver's call goes to the copy whose turn it is.
BEGIN {
    is_c = ENVIRON["TREEDUEL_LANGUAGE"] == "C"
    while ((getline line <(work "/refused")) > 0) refused[line]
    print "#include \"" work (is_c ? "/first.txt" : "/includes.h") "\""
    print (is_c ? "" : "extern \"C\" {") "int treeduel_step(void); void treeduel_begin(long); extern int treeduel_copy;"
    print "extern const int treeduel_copies;" (is_c ? "" : "}")
    print "#define TREEDUEL_JOIN(name, copy) name##_##copy\n#define TREEDUEL_OWN(name, copy) TREEDUEL_JOIN(name, copy)"
    while ((getline line <(work "/names")) > 0) {
        print "#define " line " TREEDUEL_OWN(" line ", TREEDUEL_COPY)"
        undefine = undefine "#undef " line "\n"
    }
    receiver = ENVIRON["TREEDUEL_IN_CLASS"] ? "(new " holder "())->" : holder ? holder "::" : ""
    type = is_c ? "void" : node ? node : "TreeNode"
    RS = "\f"
}
NR in refused { calls = calls "0,"; next }
{
    print "#undef TREEDUEL_COPY\n#define TREEDUEL_COPY " NR "\n#line 1 \"copy" NR "\""
    if (!is_c) print "namespace treeduel_" NR " {"
    if (is_c && !node) print "struct TreeNode { int val; struct TreeNode *left, *right; };"
    print $0 "\nstatic bool treeduel_call" NR "(void *_root, int _n, int _x)"
    print "{ return " receiver "TREEDUEL_ENTRY((" type " *)_root, _n, _x); }" (is_c ? "" : "}")
    calls = calls (is_c ? "" : "treeduel_" NR "::") "treeduel_call" NR ","
    last = NR
}
END {
    print undefine "#line 1 \"copies\"\nconst int treeduel_copies = " NR ";"
    print "static bool (*const treeduel_calls[])(void *, int, int) = {" calls "};"
    print "#undef TREEDUEL_RECEIVER\n#define TREEDUEL_RECEIVER\n#undef TREEDUEL_ENTRY"
    print "#define TREEDUEL_ENTRY(root, n, x) (treeduel_begin(n), treeduel_calls[treeduel_copy](root, n, x))"
    if (!is_c && node) print "#undef TREEDUEL_NODE\n#define TREEDUEL_NODE treeduel_" last "::" node
}
