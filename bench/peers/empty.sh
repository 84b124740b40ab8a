# The least that a hook in bash can do: it reads its payload, and answers.
read -r -d '' _
echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"No rm -rf."}}'
