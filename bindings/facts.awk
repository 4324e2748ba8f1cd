# Reads clinch.h, and writes a C program that prints what each layer's tests compare themselves with:
# `constant NAME VALUE`, `struct NAME SIZE`, `member STRUCT NAME OFFSET` and `function NAME`.
BEGIN { print "#include \"clinch.h\"\n#include <stddef.h>\n#include <stdio.h>\nint main(void) {" }
END { print "return 0;\n}" }

/^ *\/\// { next }
/^#define CLINCH_[A-Z0-9_]+ / { printf "printf(\"constant %s %%lld\\n\", (long long)%s);\n", $2, $2 }
/^[a-z].* \*?clinch_[a-z_]+\(/ {
    match($0, /clinch_[a-z_]+\(/)
    printf "puts(\"function %s\");\n", substr($0, RSTART, RLENGTH - 1)
}
/^struct / {
    record = $2
    printf "printf(\"struct %s %%zu\\n\", sizeof(%s));\n", record, record
}
/^};/ { record = "" }
record && /^  [a-z]/ {
    member = $0
    if (!sub(/^[^(]*\(\*/, "", member)) sub(/^.*[ *]/, "", member)
    sub(/[^a-z_].*/, "", member)
    printf "printf(\"member %s %s %%zu\\n\", offsetof(%s, %s));\n", record, member, record, member
}
