- name: one
  job: {}
  outputs:
    out:
      asserts:
      - has_text:
          text: '

            '
