# From Spanish into Italian with Apertium. A config adds the corpus.
translator: {use: apertium, pairs: [spa-ita]}
language: italian
tagger: it-fast
# Spanish writes a subject pronoun about where Italian does.
without: [subject-pronouns]
pronouns:
  - yo subject first singular
  - tú subject second singular
  - él third singular masculine
  - ella third singular feminine
  - ellos third plural masculine
  - ellas third plural feminine
  - me object first singular
  - te object second singular
  - nos object first plural
  - os object second plural
  - lo object third singular masculine
  - la object third singular feminine
  - los object third plural masculine
  - las object third plural feminine
  - le dative third singular
  - les dative third plural
  - conmigo first singular
  - contigo second singular
  - mi possessor first singular
  - mis possessor first singular
  - tu possessor second singular
  - tus possessor second singular
  - su possessor third
  - sus possessor third
# What Apertium most often leaves in Spanish, or takes for another word.
corrections: [¿=, ¡=, partorisca=per, Partorisca=Per, eso=questo, Eso=Questo, nuota=niente,
  ciento=cento, meteo=tempo, frente a=di fronte a, muchos=molti, muchas=molte, mucha=molta,
  policía=polizia, líder=leader, equipos=squadre, cuales=quali, miles=migliaia,
  senza embargo=tuttavia, Senza embargo=Tuttavia]
