# Builds the app for Windows and macOS. This workflow has not been run yet.
name: App

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-latest, program: dist/Caishen/Caishen.exe }
          - { name: macos, runner: macos-latest, program: dist/Caishen.app/Contents/MacOS/Caishen }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint pins.txt ".[app]"
      - run: pyinstaller --noconfirm --log-level WARN .build/app.spec

      - name: Send a workbook through the app's worker, back up, and stop
        env:
          PROGRAM: ${{ matrix.program }}
          PORT: "8000"
          CAISHEN_DATA: ${{ runner.temp }}/data
          CAISHEN_DIRECTOR_TOKEN: only-for-this-check
        run: |
          api() {
            curl --silent --show-error --fail-with-body --retry 6 --retry-connrefused \
              --header "Authorization: Bearer $CAISHEN_DIRECTOR_TOKEN" \
              "http://127.0.0.1:$PORT/api/v1/$1" "${@:2}"
          }
          python -c "
          import xlsxwriter
          with xlsxwriter.Workbook('build/sheet.xlsx') as book:
              sheet = book.add_worksheet()
              sheet.write_row(0, 0, ['Hand', 'Chen', 'Li', 'Wang', 'Zhao'])
              sheet.write_row(1, 0, [1, 24, -8, -8, -8])"
          "$PROGRAM" app --port "$PORT" > build/app.txt 2>&1 &
          id=$(api submissions --data-binary @build/sheet.xlsx | jq -j .id)
          for _ in $(seq 60); do
            status=$(api "submissions/$id" | jq -j .status)
            [[ $status == done || $status == failed ]] && break
            sleep 1
          done
          [[ $status == done ]] || { api "submissions/$id"; cat build/app.txt; exit 1; }
          api backups --request POST
          api app/stop --request POST
          wait $!

      # An artifact keeps neither links nor the right to execute, so the bundle is zipped first.
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/Caishen.app dist/Caishen.zip
      - uses: actions/upload-artifact@v4
        with:
          name: Caishen-${{ matrix.name }}
          path: ${{ runner.os == 'macOS' && 'dist/Caishen.zip' || 'dist/Caishen' }}
          include-hidden-files: true
          if-no-files-found: error
