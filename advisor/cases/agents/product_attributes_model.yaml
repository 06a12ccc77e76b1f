a rare word is traced to its key:
  agent: product_attributes_model
  steps:
    - {open: dracula}
    - say: 'who penned it?'
      given: {reader: {reading: {enquiry: {targets: [{refs: [dracula]}]}, unexplained: [penned]}}, errand: null}
      finds: {changes: {topics: [author]}}
