# tests/test_project.py keeps this list equal to the one in pyproject.toml.
name: wordgame-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder reads only this form.
  - anywidget>=0.9
  - filelock>=3.15.4
  - ipywidgets>=8.1.3
  - jupyterlab>=4.2
  - langcodes>=3.3
  - matplotlib-base>=3.10
  - nbconvert-core>=7.16.6
  - numba>=0.61
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=2.2.2
  - platformdirs>=4.0
  - regex>=2023.10.3
  - requests>=2.31
  - tqdm>=4.66
  - wordfreq>=3.1
  - hypothesis>=6.100
  - nbval>=0.11
  - pytest>=8.0
  - pytest-xdist>=3.5
  - pip
  - pip:
      - chardet>=7.8  # conda-forge's 7.4 misreads Western lists in capitals.
      - -e .
