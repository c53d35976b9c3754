name: Install vetta
description: Puts a released vetta on the PATH, after checking the archive's checksum.
inputs:
  version:
    description: The release to install. The default is the version of this action.
    default: ""
  sha256:
    description: The archive's SHA-256, to trust in place of the one that the release has.
    default: ""
  releases-url:
    description: A mirror that holds a folder of archives for each tag.
    default: ""
runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: ${{ inputs.version }}
        SHA256: ${{ inputs.sha256 }}
        RELEASES_URL: ${{ inputs.releases-url }}
        REPOSITORY: ${{ github.action_repository || github.repository }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        own_version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
        scripts/install "${RELEASES_URL:-$GITHUB_SERVER_URL/$REPOSITORY/releases/download}" \
          "${VERSION:-$own_version}" "$RUNNER_TEMP/vetta" "$SHA256"
        echo "$RUNNER_TEMP/vetta" >> "$GITHUB_PATH"
