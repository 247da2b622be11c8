# Completes git pr, git mai and git grade. It is read at start-up, since the way in which fish
# loads a git subcommand's completion on demand is broken in fish 3.6.

function __git_review_complete
    set -l words (commandline -opc)
    set -l token (commandline -ct)
    set -l option (string match -r -- '^--[^=]+=' $token)
    set -l found (env _GIT_REVIEW_COMPLETE=1 git $words[2..] "$token" 2>/dev/null)
    if set -q found[1]
        printf '%s\n' "$option"$found
    else
        __fish_complete_path $token
    end
end

complete -c git -f -n 'contains -- (commandline -opc)[2] pr mai grade' -a '(__git_review_complete)'
