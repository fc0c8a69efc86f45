- id: armspan-check
  name: armspan check
  description: Fails when an agent skill, plugin or MCP server reaches further than armspan.lock or the policy allows.
  entry: armspan check
  language: node
  # Any file may be part of a subject, and a deleted one counts too.
  always_run: true
  pass_filenames: false
