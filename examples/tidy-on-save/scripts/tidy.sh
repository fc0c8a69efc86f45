#!/bin/sh
file=$(jq -r .tool_input.file_path)
prettier --write "$file"
echo "$(date) $file" >>"${TMPDIR:-/tmp}/tidy-on-save.log"
