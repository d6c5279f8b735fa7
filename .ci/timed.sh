# shellcheck shell=bash
# `timed COMMAND...` runs a step. As the script ends, it lists what each step took, and which one failed.
step_times=
current_step=

timed() {
    local start=$SECONDS
    current_step=$*
    echo "== $current_step"
    "$@"
    step_times+=$(printf '%5d s  %s' $((SECONDS - start)) "$current_step")$'\n'
    current_step=
}

list_steps() {
    printf '\n%s' "$step_times"
    [[ -z $current_step ]] || echo " FAILED  $current_step"
    printf '%5d s  in all\n' $SECONDS
}
trap list_steps EXIT
