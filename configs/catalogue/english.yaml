schemes:
  litbank:
    entities: [person, group, organisation, place]
    singletons: true
    zeros: []
    reflexives: true
    predicates: true
    relative_clauses: true
  ontonotes:
    zeros: []
    reflexives: true
    relative_clauses: true
    appositions: joined

corpora:
  litbank:
    about: >-
      LitBank: the openings of 100 English works of fiction; people, places, organisations and
      vehicles. The archive holds its folder coref/conll, and the parts are the first of ten folds.
    source: https://github.com/dbamman/litbank and https://github.com/dbamman/lrec2020-coref
    licence: CC BY 4.0
    language: en
    genre: fiction
    scheme: litbank
    files:
      train: {use: en/litbank/conll.tar.gz, only: en/litbank/splits/0/train.ids}
      dev: {use: en/litbank/conll.tar.gz, only: en/litbank/splits/0/dev.ids}
      test: {use: en/litbank/conll.tar.gz, only: en/litbank/splits/0/test.ids}

  meantime-en:
    about: The English originals of `meantime-it`, under the same ids.
    source: https://github.com/anastasia-zhukova/Diverse_CDCR_datasets
    licence: CC BY 4.0
    language: en
    genre: news
    scheme: meantime
    files: it/meantime/en.entities.conll

  ontogum:
    about: OntoGUM; GUM 11.1 under the scheme of OntoNotes, in 15 genres, without Reddit.
    source: https://github.com/amir-zeldes/gum
    licence: CC BY 4.0; some texts CC BY-NC-SA
    language: en
    scheme: ontonotes
    files:
      train: en/ontogum/train.conll.gz
      dev: en/ontogum/dev.conll.gz
      test: en/ontogum/test.conll.gz

  gum:
    about: >-
      The training and dev documents of OntoGUM as a UD treebank, with GUM's own denser coreference,
      which has singletons and predicates.
    source: https://github.com/amir-zeldes/gum
    licence: CC BY 4.0; some texts CC BY-NC-SA
    language: en
    files:
      train: en/gum-corefud/train.conllu.gz
      dev: en/gum-corefud/dev.conllu.gz

  gap:
    about: >-
      GAP: snippets of Wikipedia as raw text, each with one pronoun and two names that it may refer
      to. Nothing else is marked, so it suits the scorer gap and not a CoNLL score.
    source: https://github.com/google-research-datasets/gap-coreference
    licence: Apache 2.0
    language: en
    scheme: ontonotes
    files:
      development: en/gap/gap-development.tsv.gz
      validation: en/gap/gap-validation.tsv

  winobias:
    about: >-
      WinoBias, dev part: sentences with two occupations and a pronoun whose gender follows the
      stereotype (pro) or not (anti). Type 1 needs knowledge of the world, and type 2 only syntax.
    source: https://github.com/uclanlp/corefBias
    licence: MIT
    language: en
    scheme: ontonotes
    files:
      pro-1: en/winobias/dev_type1_pro_stereotype.v4_auto_conll.gz
      anti-1: en/winobias/dev_type1_anti_stereotype.v4_auto_conll.gz
      pro-2: en/winobias/dev_type2_pro_stereotype.v4_auto_conll.gz
      anti-2: en/winobias/dev_type2_anti_stereotype.v4_auto_conll.gz
