version: 1

decisions:
  is_urgent:
    type: noul
    instructions: 'Is this urgent? ${params.instructions}'
    fallback: false
