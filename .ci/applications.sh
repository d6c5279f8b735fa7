# shellcheck shell=bash
# What the checks of the libraries share. They work in $work, which is removed at the end; its name has a space, as a
# user's may.
checkout=$PWD
work=$(mktemp -d --tmpdir 'lilt check.XXXXXX')
trap 'rm -rf "$work"' EXIT

fail() {
    echo "$0: $*" >&2
    exit 1
}

needed_by() {
    objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }'
}

# check_hello PROGRAM shared|static runs a build of examples/hello.c. Every build must draw the same picture.
check_hello() {
    local linked=static
    [[ $(needed_by "$1") != *liblilt.so* ]] || linked=shared
    [[ $linked == "$2" ]] || fail "$1 has the $linked library"
    (cd "$work" && rm -f hello.png && "$1")
    [[ -e $work/first-hello.png ]] || cp "$work/hello.png" "$work/first-hello.png"
    cmp "$work/first-hello.png" "$work/hello.png"
}

# check_application FOLDER [CMAKE OPTIONS...] builds and runs the CMake project of a user.
check_application() {
    "$checkout/scripts/build" "$checkout/tests/packaging/application" "$1" all "${@:2}"
    check_hello "$1/hello" shared
    check_hello "$1/hello_static" static
}

# check_symbols FOLDER: the libraries there define the functions that the headers declare, and show nothing else.
check_symbols() {
    local declared
    declared=$(grep -hoP '^LILT_API [^(]*\K\blilt_\w+(?=\()' "$checkout"/include/lilt/*.h | sort)
    diff <(echo "$declared") <(nm --defined-only --format=just-symbols --dynamic "$1/liblilt.so" | sort)
    diff <(echo "$declared") <(nm --defined-only --format=just-symbols --extern-only "$1/liblilt.a" | sort)
}
