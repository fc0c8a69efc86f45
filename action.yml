name: armspan check
description: Fails when an agent skill, plugin or MCP server reaches further than armspan.lock or the policy allows.
branding:
  icon: maximize-2
  color: blue

inputs:
  base:
    description: >-
      The commit, branch or tag to take the lock and the policy from, so that a pull request cannot approve itself.
      With "none", and by default outside a pull request or merge queue, those of the checkout count.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || 'none' }}
  policy:
    description: The policy file. By default armspan.policy.yaml, if there is one.
    default: ''
  strict:
    description: With "true", content that changed without more reach fails too.
    default: 'false'
  sarif-file:
    description: Where to write a SARIF log for code scanning, from the working directory. By default none is written.
    default: ''
  working-directory:
    description: The folder that holds armspan.lock.
    default: .

outputs:
  passed:
    description: Whether the check passed, as "true" or "false".
    value: ${{ steps.check.outputs.passed }}
  markdown-file:
    description: A file with the result as a pull-request comment.
    value: ${{ steps.check.outputs.markdown-file }}

# Inputs reach the scripts only as variables, never as text of a script.
runs:
  using: composite
  steps:
    - name: Build armspan
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm run --silent build

    - name: Check
      id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        POLICY: ${{ inputs.policy }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        refuse() { echo "armspan: $1" >&2; exit 2; }
        command=(node "$GITHUB_ACTION_PATH/dist/cli.js" check)
        case "$STRICT" in
          true) command+=(--strict) ;;
          false) ;;
          *) refuse 'the input strict takes true or false' ;;
        esac
        if [ -n "$POLICY" ]; then command+=("--policy=$POLICY"); fi
        if [ "$BASE" != none ]; then
          case "$BASE" in
            '' | [-+]* | *[:[:space:]]*) refuse 'the input base takes a commit, a branch, a tag or none' ;;
          esac
          # A checkout has only its last commit unless it asks for more.
          if ! git rev-parse --verify --quiet "$BASE^{commit}" > /dev/null; then
            git fetch --quiet --no-tags --depth=1 origin "$BASE" ||
              refuse 'cannot fetch the base; check out with fetch-depth: 0'
            BASE=$(git rev-parse FETCH_HEAD)
          fi
          command+=("--base=$BASE")
        fi

        # Status 1 is a failed check, whose reports are still wanted. Any other failure ends the step.
        passed=true
        check() { "${command[@]}" "$@" || { [ $? -eq 1 ] || exit 2; passed=false; }; }
        markdown=$(mktemp "$RUNNER_TEMP/armspan-XXXXXX")
        check
        check --format=markdown > "$markdown"
        cat "$markdown" >> "$GITHUB_STEP_SUMMARY"
        if [ -n "$SARIF_FILE" ]; then
          sarif=$(mktemp "$RUNNER_TEMP/armspan-XXXXXX")
          check --format=sarif > "$sarif"
          mkdir -p -- "$(dirname -- "$SARIF_FILE")"
          # The checkout may hold a link of that name, which must not be written through.
          rm -f -- "$SARIF_FILE"
          cp -- "$sarif" "$SARIF_FILE"
        fi
        printf 'passed=%s\nmarkdown-file=%s\n' "$passed" "$markdown" >> "$GITHUB_OUTPUT"
        [ "$passed" = true ]
