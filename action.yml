name: Set up jsb
description: Puts the jsb command on the path of a Linux runner. It is built once, and then comes from the cache.

runs:
  using: composite
  steps:
    - name: Name this version of jsb
      id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if [ "$RUNNER_OS" != Linux ]; then
          echo "::error::jsb runs on Linux. Use ubuntu-latest for this job."
          exit 1
        fi
        digest=$(find . -name .git -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
        echo "key=jsb-$RUNNER_ARCH-${digest%% *}" >>"$GITHUB_OUTPUT"

    - name: Restore jsb
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/jsb
        key: ${{ steps.source.outputs.key }}

    # It is built in Debian 12, so that the runner gets no packages and its own version does not matter.
    - name: Build jsb
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: docker build --target portable --output "$RUNNER_TEMP/jsb" "$GITHUB_ACTION_PATH"

    # It is saved now, since a job whose tests fail saves nothing at its end.
    - name: Save jsb
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/jsb
        key: ${{ steps.source.outputs.key }}

    - name: Put jsb on the path
      shell: bash
      run: echo "$RUNNER_TEMP/jsb/bin" >>"$GITHUB_PATH"
