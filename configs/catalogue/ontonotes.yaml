# OntoNotes 5.0 as the CoNLL-2012 shared task lays it out, for those who hold it: put the folder
# conll-2012 in $RIMANDO_DATA once its script has made the *_conll files. See docs/treebanks.md.
corpora:
  ontonotes-en:
    about: OntoNotes 5.0, English, with gold tags and parses.
    source: &source >-
      https://catalog.ldc.upenn.edu/LDC2013T19 and https://conll.cemantix.org/2012/data.html
    licence: &licence LDC User Agreement for Non-Members
    language: en
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/english/annotations, match: "*_gold_conll"}
      dev: {use: conll-2012/v4/data/development/data/english/annotations, match: "*_gold_conll"}
      test: {use: conll-2012/v4/data/test/data/english/annotations, match: "*_gold_conll"}

  ontonotes-en-auto:
    about: OntoNotes 5.0, English, with the shared task's automatic tags and parses.
    source: *source
    licence: *licence
    language: en
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/english/annotations, match: "*_auto_conll"}
      dev: {use: conll-2012/v4/data/development/data/english/annotations, match: "*_auto_conll"}

  ontonotes-zh:
    about: OntoNotes 5.0, Chinese, with gold tags and parses.
    source: *source
    licence: *licence
    language: zh
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/chinese/annotations, match: "*_gold_conll"}
      dev: {use: conll-2012/v4/data/development/data/chinese/annotations, match: "*_gold_conll"}
      test: {use: conll-2012/v4/data/test/data/chinese/annotations, match: "*_gold_conll"}

  ontonotes-zh-auto:
    about: OntoNotes 5.0, Chinese, with the shared task's automatic tags and parses.
    source: *source
    licence: *licence
    language: zh
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/chinese/annotations, match: "*_auto_conll"}
      dev: {use: conll-2012/v4/data/development/data/chinese/annotations, match: "*_auto_conll"}

  ontonotes-ar:
    about: OntoNotes 5.0, Arabic, with gold tags and parses.
    source: *source
    licence: *licence
    language: ar
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/arabic/annotations, match: "*_gold_conll"}
      dev: {use: conll-2012/v4/data/development/data/arabic/annotations, match: "*_gold_conll"}
      test: {use: conll-2012/v4/data/test/data/arabic/annotations, match: "*_gold_conll"}

  ontonotes-ar-auto:
    about: OntoNotes 5.0, Arabic, with the shared task's automatic tags and parses.
    source: *source
    licence: *licence
    language: ar
    scheme: ontonotes
    files:
      train: {use: conll-2012/v4/data/train/data/arabic/annotations, match: "*_auto_conll"}
      dev: {use: conll-2012/v4/data/development/data/arabic/annotations, match: "*_auto_conll"}

  ontocorefit:
    about: >-
      OntoCorefIT: the English OntoNotes, translated into Italian and refined automatically, with a
      deleted subject pronoun's mention on its verb. Put each part's CoNLL files in its folder.
    source: >-
      https://nlpit.na.icar.cnr.it/nlp4it/#/datasets/coref, on request;
      configs/project-ontonotes.yaml makes a corpus by the same method
    licence: on its authors' terms; derived from OntoNotes
    language: it
    scheme: {use: ontonotes, zeros: [finite]}
    files: {train: it/ontocorefit/train, dev: it/ontocorefit/dev, test: it/ontocorefit/test}
