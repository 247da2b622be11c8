# Completes git pr, git mai and git grade. Fish's git completion hands `git NAME` to `git-NAME`.

function __git_review_complete
    set -l token (commandline -ct)
    set -l option (string match -r -- '^--[^=]+=' $token)
    set -l found (_GIT_REVIEW_COMPLETE=1 command (commandline -opc) "$token" 2>/dev/null)
    if set -q found[1]
        printf '%s\n' "$option"$found
    else
        __fish_complete_path $token
    end
end

for name in pr mai grade
    complete -c git-$name -e
    complete -c git-$name -f -a '(__git_review_complete)'
end
