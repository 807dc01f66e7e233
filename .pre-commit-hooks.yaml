- id: rulebinder-test
  name: rulebinder test
  description: Checks the packs and runs their examples.
  entry: rulebinder test
  language: python
  files: \.ya?ml$
  pass_filenames: false
- id: rulebinder-build
  name: rulebinder build
  description: Regenerates the Python and the reference.
  entry: rulebinder build
  language: python
  files: \.ya?ml$
  pass_filenames: false
