# Bash completion. The commands and flags come from the program's own help.
_tilewright() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    if [[ $COMP_CWORD -eq 1 ]]; then
        choices="--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  (-., )?--[a-z-]+' | grep -oE -- '--[a-z-]+')
    elif [[ ${COMP_WORDS[1]} == options || ${COMP_WORDS[1]} == packs ]]; then
        choices="catan carcassonne"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _tilewright tilewright
