# Spanish as data. It works alone, as {use: table, file: spanish.yaml}, and spanish.cpp builds on it.
code: es
abbreviations: [sr., sra., srta., sres., dr., dra., d., dña., ud., uds., prof., etc., pág., núm., avda., ee., uu.]
contractions: {del: [de, el], al: [a, el]}

clitics:
  words: [me, te, se, nos, os, lo, la, los, las, le, les]
  after: [ar, er, ir, ír, ando, endo]
  except: [parte, aparte, comparte, reparte, imparte, descarte, baluarte, estandarte, convierte,
    advierte, divierte, invierte, pervierte, despierte, acierte, fuerte, muerte, suerte, inerte, firme,
    afirme, confirme, duerme, enferme, desarme, alarme, gendarme, charla, charlas, perla, perlas,
    carlos, carla, disperse, converse, eternos, internos, externos, modernos, gobiernos, infiernos,
    inviernos, cuadernos, tiernos, cuernos, paternos, maternos]

# What a pronoun says of its referent. The person is the third unless the row says otherwise.
pronouns:
  - {words: [yo, mí, conmigo], type: personal, person: 1, number: singular}
  - {words: [tú, ti, tí, vos, contigo], type: personal, person: 2, number: singular}
  - {words: [usted, ud.], type: personal, person: 2, number: singular}
  - {words: [nosotros, nosotras], type: personal, person: 1, number: plural}
  - {words: [vosotros, vosotras, ustedes, uds.], type: personal, person: 2, number: plural}
  - {words: [él], type: personal, number: singular, gender: masculine, class: person}
  - {words: [ella], type: personal, number: singular, gender: feminine, class: person}
  - {words: [ellos], type: personal, number: plural, gender: masculine, class: person}
  - {words: [ellas], type: personal, number: plural, gender: feminine, class: person}
  - {words: [me], type: clitic, person: 1, number: singular}
  - {words: [te], type: clitic, person: 2, number: singular}
  - {words: [nos], type: clitic, person: 1, number: plural}
  - {words: [os], type: clitic, person: 2, number: plural}
  - {words: [lo], tags: [PRON], type: clitic, number: singular, gender: masculine, role: object}
  - {words: [la], tags: [PRON], type: clitic, number: singular, gender: feminine, role: object}
  - {words: [los], tags: [PRON], type: clitic, number: plural, gender: masculine, role: object}
  - {words: [las], tags: [PRON], type: clitic, number: plural, gender: feminine, role: object}
  - {words: [le], type: clitic, number: singular, role: indirect-object, class: person}
  - {words: [les], type: clitic, number: plural, role: indirect-object, class: person}
  - {words: [se], type: reflexive, referential: false}
  - {words: [sí, consigo], tags: [PRON], type: reflexive}
  - {words: [mi, mis, mío, mía, míos, mías], type: possessive, person: 1, number: singular}
  - {words: [tu, tus, tuyo, tuya, tuyos, tuyas], type: possessive, person: 2, number: singular}
  - {words: [nuestro, nuestra, nuestros, nuestras], type: possessive, person: 1, number: plural}
  - {words: [vuestro, vuestra, vuestros, vuestras], type: possessive, person: 2, number: plural}
  - {words: [su, sus, suyo, suya, suyos, suyas], type: possessive}
  - {words: [que, cual, cuales, quien, quienes, donde], tags: [PRON], type: relative}
  - {words: [cuyo, cuya, cuyos, cuyas], type: relative}
  - {words: [éste, ése, aquél], type: demonstrative, number: singular, gender: masculine}
  - {words: [ésta, ésa, aquélla], type: demonstrative, number: singular, gender: feminine}
  - {words: [esto, eso, aquello, ello], type: demonstrative, number: singular, gender: neuter, class: thing}
  - {words: [ambos, ambas], type: indefinite, number: plural, class: person}
  - {words: [alguien], type: indefinite, number: singular, class: person}
  - {words: [nadie, nada, algo, todo], tags: [PRON], type: indefinite, referential: false}
  - {words: [qué, quién, quiénes, cuál, cómo, dónde], type: interrogative, referential: false}

agreement:
  # Verbs. A treebank of news and encyclopedia entries teaches little but the third person.
  - {endings: [é, oy], tags: [VERB, AUX], person: 1, number: singular}
  - {endings: [í, o], tags: [VERB, AUX], person: 1, number: singular}
  - {endings: [as, es, ás, és, aste, iste], tags: [VERB, AUX], person: 2, number: singular}
  - {endings: [ó, á], tags: [VERB, AUX], person: 3, number: singular}
  - {endings: [mos], tags: [VERB, AUX], person: 1, number: plural}
  - {endings: [áis, éis, ís, ais, eis], tags: [VERB, AUX], person: 2, number: plural}
  - {endings: [an, en, án, on], tags: [VERB, AUX], person: 3, number: plural}
  - {endings: [aba, ía, ara, iera], tags: [VERB, AUX], number: singular}
  - {endings: [ado, ido, ando, endo, ujo, uvo, puso], tags: [VERB, AUX], person: 3}
  - {words: [era, iba, fuera, sea, haya, esté], tags: [VERB, AUX], number: singular}
  - {words: [he, fui, vi, di, dije, hice, pude, quise, supe, tuve, estuve, puse, vine], tags: [VERB, AUX],
     person: 1, number: singular}
  - {words: [es, dijo, hizo, pudo, quiso, supo, vino, hubo, trajo, vio, dio, maldijo, mantuvo], tags: [VERB, AUX],
     person: 3, number: singular}

  # Forenames. Endings would mislead, since stories borrow names from everywhere.
  - {words: [carmen, isabel, pilar, mercedes, dolores, inés, irene, raquel, rosario, rocío, consuelo, amparo,
       esther, ruth, mar, luz, nieves, belén, lourdes, montserrat, maite, ana, maría, laura, marta, lucía,
       elena, sara, paula, teresa, cristina], tags: [PROPN], gender: feminine, class: person}
  - {words: [josé, juan, luis, manuel, miguel, javier, david, daniel, jesús, rafael, ángel, andrés, jorge,
       enrique, jaime, vicente, raúl, joaquín, óscar, iván, rubén, gabriel, tomás, felipe, borja, nicolás,
       pedro, pablo, carlos, antonio, francisco, diego], tags: [PROPN], gender: masculine, class: person}

  # Adjectives, which describe a person when they stand alone: "el rubio".
  - {endings: [o, os], tags: [ADJ], gender: masculine, class: person}
  - {endings: [a, as], tags: [ADJ], gender: feminine, class: person}
  - {endings: [ista, istas], tags: [ADJ], gender: unknown}
  - {words: [rubio, rubia, moreno, morena, pelirrojo, pelirroja, castaño, castaña, menor, mayor, pequeño,
       pequeña], class: person}

  # Nouns.
  - {words: [mujer, chica, niña, muchacha, señora, sra., señorita, srta., doña, dama, madre, mamá, hija,
       hermana, abuela, tía, prima, sobrina, nieta, esposa, novia, amiga, compañera, vecina, reina,
       princesa, doctora, dra., profesora, maestra, ministra, presidenta, directora, alcaldesa, jefa, actriz],
     gender: feminine, class: person}
  - {words: [hombre, chico, niño, muchacho, señor, sr., don, caballero, padre, papá, hijo, hermano, abuelo,
       tío, primo, sobrino, nieto, esposo, marido, novio, amigo, compañero, vecino, rey, príncipe, doctor,
       dr., profesor, maestro, ministro, presidente, director, alcalde, jefe, actor, capitán, soldado,
       dueño, enemigo, héroe, dios, mago, anciano, viejo, extraño, desconocido, gemelo, alumno, médico,
       abogado, jugador, entrenador, secretario, diputado, candidato, empresario, trabajador, escritor],
     tags: [NOUN], class: person}
  - {words: [joven, adolescente, bebé, estudiante, líder, amante, cliente, portavoz, juez, agente, detective,
       periodista, artista, guardia, testigo, responsable, dirigente], tags: [NOUN], class: person}
  - {words: [persona, víctima, criatura], gender: unknown, class: person}
  - {words: [gente, familia, grupo, equipo, pareja, multitud], class: group}
  - {words: [perro, gato, caballo, lobo, pájaro, dragón, animal], tags: [NOUN], class: animal}
  - {words: [gobierno, empresa, compañía, partido, banco, club, ministerio, tribunal, sindicato,
       ayuntamiento, universidad, organización, asociación, ejército], tags: [NOUN], class: organisation}
  - {words: [país, ciudad, pueblo, región, provincia, capital, calle, lugar, zona, casa, habitación],
     tags: [NOUN], class: place}
  - {words: [día, noche, mañana, tarde, hora, minuto, segundo, semana, mes, año, siglo, momento, tiempo],
     tags: [NOUN], class: time}
  - {words: [mano, ojo, cabeza, cara, rostro, brazo, pierna, pie, labio, boca, cabello, pelo, cuerpo, dedo,
       hombro, mejilla, pecho, espalda, cuello, corazón], tags: [NOUN], class: body-part}
  - {words: [vez, embargo, pesar, través, repente, supuesto, favor], tags: [NOUN], referential: false}

titles: [don, doña, señor, señora, señorita, sr., sra., srta., doctor, doctora, dr., dra., profesor, profesora]
speech_verbs: [decir, dijo, dije, dice, preguntar, preguntó, responder, respondió, contestar, contestó,
  gritar, gritó, susurrar, susurró, murmurar, murmuró, exclamar, exclamó, añadir, añadió, agregar, agregó,
  explicar, explicó, afirmar, afirmó, asegurar, aseguró, comentar, comentó, replicar, replicó, insistir,
  insistió, pedir, pidió, admitir, admitió, señalar, señaló, indicar, indicó, hablar, habló]

pro_drop:
  impersonal: [haber, hay, había, hubo, habrá, llover, nevar, amanecer, anochecer, gustar, importar,
    ocurrir, suceder, bastar, doler, encantar]
  subject_relatives: [que, quien, quienes, cual, cuales]

# For AnCora's constituents. A word's label is its EAGLES tag.
head_rules:
  sn: {type: noun, children: [grup.nom, sn, relatiu]}
  grup.nom: {type: other, children: [n, grup.nom, p, z, w, s.a]}
  grup.verb: {type: verb, from: right, children: [vm, infinitiu, gerundi, vs, va]}
  sp: {type: prepositional, children: [sn, S, sadv]}
  S: {type: clause, children: [grup.verb, infinitiu, gerundi, participi, S]}
  sentence: {type: clause, children: [grup.verb, S]}
