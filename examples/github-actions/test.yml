# Runs a project's tests against ec2sim. Copy it to .github/workflows/, and set the repository variable EC2SIM_PACKAGE
# to what npm should install: git+https://HOST/PATH/ec2sim.git#COMMIT, or the path of a tarball from `npm pack`.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      EC2SIM_URL: http://127.0.0.1:4597
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Start ec2sim
        env:
          PACKAGE: ${{ vars.EC2SIM_PACKAGE }}
        run: |
          npm install --prefix "$RUNNER_TEMP/ec2sim" "${PACKAGE:?set the repository variable EC2SIM_PACKAGE}"
          "$RUNNER_TEMP/ec2sim/node_modules/.bin/ec2sim" serve > "$RUNNER_TEMP/ec2sim.log" 2>&1 &
          curl --fail --silent --retry 30 --retry-delay 1 --retry-connrefused "$EC2SIM_URL/_admin/health"

      - name: Test
        run: |
          pip install boto3 pytest
          pytest

      - name: Show ec2sim's log
        if: failure()
        run: cat "$RUNNER_TEMP/ec2sim.log"
