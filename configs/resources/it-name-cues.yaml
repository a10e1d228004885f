# Cues for the stage "names" in Italian text, model-written from general knowledge. Case is ignored.

# Known by one name.
people: [
  Dio, Gesù, Cristo, Gesù Cristo, Madonna, Allah, Buddha, Maometto, Satana, Zeus, Omero, Platone,
  Aristotele, Socrate, Cicerone, Napoleone, Petrarca, Boccaccio, Machiavelli, Ariosto, Leopardi,
  Manzoni, Foscolo, Pirandello, Calvino, Caravaggio, Botticelli, Giotto, Bernini, Galilei,
  Copernico, Newton, Darwin, Einstein, Freud, Marx, Kant, Hegel, Nietzsche, Shakespeare, Goethe,
  Mozart, Beethoven, Bach, Vivaldi, Puccini, Rossini, Picasso, Garibaldi, Cavour, Mazzini,
  Mussolini, Hitler, Stalin, Lenin, Churchill, Gandhi, Mandela, Kennedy, Reagan, Clinton, Bush,
  Obama, Trump, Biden, Putin, Merkel, Macron, Berlusconi, Prodi, Renzi, Mattarella, Napolitano,
  Andreotti, Craxi, Babbo Natale, Leonardo da Vinci, Giovanna d'Arco, Francesco d'Assisi,
  Tommaso d'Aquino, Lorenzo de' Medici, Lorenzo il Magnifico, Carlo Magno, Alessandro Magno]

organisations: [
  ONU, Nazioni Unite, NATO, UE, Unione europea, Comunità europea, CEE, Commissione europea,
  Parlamento europeo, Consiglio d'Europa, BCE, FMI, Fondo monetario internazionale, OCSE, OMS,
  UNESCO, UNICEF, FAO, OPEC, NASA, ESA, CIA, FBI, KGB, CERN, CNR, Fed, Federal Reserve, Pentagono,
  Cremlino, Casa Bianca, Palazzo Chigi, Quirinale, Farnesina, Viminale, Santa Sede, Croce Rossa,
  Greenpeace, WWF, Amnesty International, Cosa Nostra, Brigate Rosse, Hamas, Al Qaeda, Isis,
  Consiglio dei ministri, Camera dei deputati, Consiglio di sicurezza, Corte dei conti,
  Corte di cassazione, Cassazione, Guardia di finanza, Carabinieri, Protezione civile, Bankitalia,
  Consob, Istat, Inps, Inail, Antitrust, Confindustria, Cgil, Cisl, Uil, Pd, Pdl, Pds, Pci, Psi,
  Dc, Ppi, M5S, Forza Italia, Fratelli d'Italia, Movimento 5 Stelle, Movimento Cinque Stelle, Rai,
  Mediaset, Sky, BBC, CNN, Ansa, Reuters, Bloomberg, Associated Press, Corriere della Sera,
  New York Times, Wall Street Journal, Financial Times, Washington Post, Guardian, Fiat,
  Stellantis, Alfa Romeo, Maserati, Lamborghini, Piaggio, Ducati, Pirelli, Olivetti, Eni, Enel,
  Iri, Edison, Telecom, Telecom Italia, Vodafone, Alitalia, Trenitalia, Ferrovie dello Stato,
  Poste Italiane, Finmeccanica, Fincantieri, Fininvest, Mediobanca, Unicredit, Intesa Sanpaolo,
  Monte dei Paschi, Generali, Barilla, Ferrero, Parmalat, Benetton, Luxottica, Gucci, Prada,
  Mondadori, Feltrinelli, Google, Microsoft, Apple, Amazon, Facebook, Twitter, Yahoo, Netflix,
  IBM, Intel, Oracle, Samsung, Sony, Nokia, Huawei, Siemens, Philips, Nintendo, Disney, Nike,
  Adidas, Ikea, Nestlé, Coca-Cola, Pfizer, Bayer, Shell, Toyota, Honda, Nissan, Volkswagen, BMW,
  Audi, Porsche, Renault, Peugeot, Ford, General Motors, General Electric, Tesla, Boeing, Airbus,
  Lufthansa, Ryanair, Air France, British Airways, Goldman Sachs, Morgan Stanley, Juventus, Juve,
  Inter, Milan, Fiorentina, Sampdoria, Atalanta, Real Madrid, Bayern, FIFA, UEFA, Coni]

# ICU adds the countries, the continents and a few hundred cities.
places: [
  Italia, Europa, America, Asia, Africa, Oceania, Francia, Germania, Spagna, Russia, Cina, India,
  Siria, Giordania, Argentina, Israele, USA, Stati Uniti, Stati Uniti d'America, Gran Bretagna,
  Inghilterra, Scozia, Galles, Olanda, URSS, Unione Sovietica, Jugoslavia, Cecoslovacchia, Corea,
  Bosnia, Palestina, Gaza, Kosovo, Persia, Prussia, Birmania, Tibet, Vaticano, Medio Oriente,
  Occidente, Oriente, America Latina, Sudamerica, Nordamerica, Scandinavia, Balcani, Siberia,
  Crimea, Baviera, Catalogna, Provenza, Normandia, Corsica, California, Texas, Florida, Alaska,
  Hawaii, Abruzzo, Basilicata, Calabria, Campania, Emilia-Romagna, Romagna, Friuli,
  Friuli-Venezia Giulia, Lazio, Liguria, Lombardia, Marche, Molise, Piemonte, Puglia, Sardegna,
  Sicilia, Toscana, Trentino, Trentino-Alto Adige, Alto Adige, Umbria, Valle d'Aosta, Veneto,
  Mezzogiorno, Roma, Milano, Napoli, Torino, Palermo, Genova, Bologna, Firenze, Bari, Catania,
  Venezia, Verona, Messina, Padova, Trieste, Brescia, Parma, Taranto, Prato, Modena,
  Reggio Calabria, Reggio Emilia, Perugia, Ravenna, Livorno, Cagliari, Foggia, Rimini, Salerno,
  Ferrara, Sassari, Latina, Monza, Siracusa, Pescara, Bergamo, Forlì, Trento, Vicenza, Terni,
  Bolzano, Novara, Piacenza, Ancona, Arezzo, Udine, Cesena, Lecce, Pesaro, Alessandria, La Spezia,
  Pisa, Pistoia, Lucca, Catanzaro, Brindisi, Treviso, Como, Varese, Grosseto, Caserta, Asti,
  Ragusa, Pavia, Cremona, Trapani, Cosenza, Viterbo, Savona, Matera, Benevento, Agrigento, Cuneo,
  Siena, Avellino, Mantova, Campobasso, Aosta, L'Aquila, Nuoro, Gorizia, Belluno, Rovigo, Lecco,
  Urbino, Assisi, Pompei, Sanremo, Ivrea, Capri, Ischia, Elba, Lampedusa, Parigi, Londra, Berlino,
  Madrid, Vienna, Mosca, Bruxelles, Strasburgo, Ginevra, Francoforte, Amburgo, Monaco di Baviera,
  Barcellona, Siviglia, Marsiglia, Lione, Nizza, Tolosa, Edimburgo, Liverpool, Manchester, Oxford,
  Cambridge, Rotterdam, Cracovia, San Pietroburgo, Atene, Sparta, Troia, Cartagine,
  Costantinopoli, Ankara, Gerusalemme, Tel Aviv, Pechino, Tokyo, Hiroshima, Hong Kong,
  Nuova Delhi, Mumbai, Washington, New York, Boston, San Francisco, Seattle, Miami, Houston,
  Dallas, Filadelfia, Las Vegas, Hollywood, Manhattan, Montreal, Rio de Janeiro, Città del Capo,
  Alpi, Appennini, Dolomiti, Pirenei, Ande, Himalaya, Everest, Etna, Vesuvio, Sahara, Amazzonia,
  Po, Tevere, Arno, Adige, Piave, Reno, Danubio, Senna, Tamigi, Nilo, Garda, Mediterraneo,
  Adriatico, Tirreno, Ionio, Atlantico, Pacifico, Colosseo, Terra, Marte, Giove, Saturno]

other_names: [
  Natale, Pasqua, Capodanno, Ferragosto, Carnevale, Halloween, Medioevo, Rinascimento,
  Risorgimento, Illuminismo, Romanticismo, Resistenza, Olimpiadi, Mondiali, Oscar, Nobel,
  Champions League, Serie A, Formula 1, Prima guerra mondiale, Seconda guerra mondiale, Bibbia,
  Corano, Iliade, Odissea, Eneide, Divina Commedia, Promessi sposi, Decameron, Gioconda,
  Costituzione, Internet, Web, Windows, Linux, Android, iPhone, iPad, Macintosh, PlayStation,
  Word, Java, Pil, Iva, Irpef, Aids, Covid, Dna, Dow Jones, Nasdaq, Nikkei]

# Lemmas. They tell what a name is when they open it, end it or stand in apposition to it.
person_nouns: [
  uomo, donna, ragazzo, ragazza, bambino, bambina, giovane, figlio, figlia, fratello, sorella,
  marito, moglie, padre, madre, cugino, cugina, nipote, amico, amica, collega, compagno,
  fidanzato, fidanzata, scrittore, scrittrice, poeta, poetessa, autore, autrice, pittore,
  pittrice, scultore, musicista, compositore, cantante, attore, attrice, regista, artista,
  filosofo, storico, scienziato, fisico, matematico, economista, ricercatore, ricercatrice,
  studioso, medico, giornalista, politico, leader, portavoce, capo, amministratore, dirigente,
  manager, fondatore, imprenditore, analista, consigliere, candidato, calciatore, giocatore,
  allenatore, attaccante, pilota, campione, atleta, soldato, personaggio, protagonista, eroe,
  servo, fata, mago, strega]

organisation_nouns: [
  società, azienda, impresa, ditta, compagnia, gruppo, multinazionale, colosso, costruttore,
  produttore, editore, banca, banco, cassa, credito, borsa, fondo, agenzia, ente, istituto,
  associazione, organizzazione, fondazione, federazione, confederazione, unione, lega, alleanza,
  partito, movimento, fronte, sindacato, cooperativa, consorzio, comitato, commissione, consiglio,
  assemblea, congresso, parlamento, senato, camera, governo, ministero, dipartimento, autorità,
  amministrazione, corte, tribunale, procura, questura, prefettura, comune, polizia, esercito,
  aeronautica, università, politecnico, accademia, liceo, scuola, osservatorio, squadra, club,
  band, orchestra, quotidiano, giornale, rivista, settimanale, emittente, radio, bank, university,
  institute, association, agency, airlines, airways, motors, systems, technologies, industries,
  electronics, news, times, press, air, international, records, studios]

place_nouns: [
  città, cittadina, paese, villaggio, borgo, capitale, capoluogo, quartiere, località, frazione,
  provincia, regione, contea, distretto, repubblica, regno, impero, ducato, isola, isole,
  penisola, arcipelago, monte, monti, montagna, colle, vulcano, valle, val, pianura, deserto,
  foresta, bosco, fiume, torrente, lago, mare, mar, oceano, golfo, baia, stretto, canale, costa,
  porto, via, viale, corso, piazza, piazzale, vicolo, strada, ponte, porta, parco, palazzo, villa,
  castello, torre, duomo, basilica, cattedrale, chiesa, abbazia, teatro, museo, stadio, stazione,
  aeroporto, ospedale, albergo, hotel, osteria, pianeta, street, square, avenue, park, city,
  island, valley]

other_nouns: [
  libro, romanzo, poema, opera, film, serie, canzone, album, trattato, accordo, legge, decreto,
  codice, carta, convenzione, protocollo, piano, progetto, programma, operazione, missione,
  guerra, battaglia, rivoluzione, premio, coppa, campionato, torneo, festival, giochi, giornata,
  indice, modello, versione, sistema, software, piattaforma, nave, aereo, sonda, uragano]

# Beside the list of Italian first names.
masculine_names: [
  Aaron, Abraham, Adam, Adrian, Ahmed, Alain, Alan, Albert, Alexander, Alfred, Andreas, Andrew,
  Andy, Anthony, Antoine, Arthur, Barack, Ben, Benjamin, Beppe, Bernard, Bill, Billy, Bob, Boris,
  Brad, Brian, Bruce, Carl, Carlos, Charles, Charlie, Chris, Christopher, Colin, Craig, Dan,
  Daniel, Dave, David, Dean, Dennis, Derek, Donald, Douglas, Dylan, Eddie, Edward, Emmanuel, Eric,
  Erik, Ernest, Ethan, Francis, Francisco, François, Frank, Franz, Fred, Friedrich, Gary, Georg,
  George, Georges, Gerhard, Gigi, Gordon, Greg, Hans, Harold, Harry, Heinrich, Helmut, Henri,
  Henry, Howard, Hugo, Ian, Isaac, Jack, Jacob, Jacques, Jake, James, Jason, Javier, Jean, Jeff,
  Jeremy, Jim, Jimmy, Joe, Johann, John, Johnny, Jonathan, Jorge, José, Joseph, Josh, Juan,
  Justin, Karl, Keith, Ken, Kevin, Klaus, Kurt, Larry, Liam, Louis, Lucas, Ludwig, Luis, Luke,
  Marc, Marcus, Mark, Martin, Matt, Matthew, Max, Michael, Michel, Mick, Miguel, Mike, Mikhail,
  Mohamed, Nathan, Neil, Nicholas, Nick, Nicolas, Nino, Noah, Oliver, Otto, Pablo, Patrick, Paul,
  Pedro, Peppe, Peter, Phil, Philip, Philippe, Pier, Pierre, Ralph, Richard, Rick, Rob, Robert,
  Roger, Ron, Ronald, Roy, Ryan, Samuel, Scott, Sean, Sebastian, Simon, Stephen, Steve, Steven,
  Ted, Thomas, Tim, Tom, Tony, Victor, Vincent, Vladimir, Werner, Wilhelm, Will, William, Wolfgang]

feminine_names: [
  Abigail, Agatha, Alexandra, Alison, Amy, Ann, Anne, Annie, Ashley, Betty, Brigitte, Carol,
  Caroline, Catherine, Charlotte, Chloe, Christine, Claire, Daisy, Diane, Dorothy, Eleanor,
  Elizabeth, Ellen, Emily, Fatima, Françoise, Grace, Hannah, Helen, Hillary, Ingrid, Isabel,
  Isabelle, Jacqueline, Jane, Janet, Jennifer, Jenny, Jessica, Joan, Judith, Julia, Julie, Karen,
  Kate, Katherine, Katie, Lauren, Lily, Lisa, Liz, Louise, Lucy, Margaret, Marie, Marilyn, Martha,
  Mary, Megan, Melanie, Michelle, Molly, Nancy, Natalie, Natasha, Nicole, Nina, Olivia, Patricia,
  Rachel, Rose, Ruth, Sally, Sarah, Sharon, Sophia, Sophie, Stephanie, Susan, Theresa, Ursula,
  Victoria, Wendy]

unisex_names: [
  Alex, Sam, Robin, Kim, Jamie, Jordan, Taylor, Morgan, Sasha, Dominique]

# Written forms. They stand before a name and are no part of it.
masculine_titles: [
  signor, signore, signorino, sig., dottor, dottore, professor, professore, ingegner, ingegnere,
  ragionier, ragioniere, cavalier, cavaliere, commendator, commendatore, monsignor, monsignore,
  mons., don, fra, frate, padre, papa, cardinale, vescovo, abate, reverendo, re, imperatore,
  principe, duca, conte, marchese, barone, sir, lord, mister, mr, mr., monsieur, messer, messere,
  ser, mastro, maestro, compare, zio, nonno, papà, senatore, deputato, direttore, capitan, san,
  sant', santo]

feminine_titles: [
  signora, signorina, sig.ra, sig.na, dottoressa, dott.ssa, professoressa, prof.ssa, donna, suor,
  suora, madre, regina, imperatrice, principessa, duchessa, contessa, marchesa, baronessa, lady,
  miss, mrs, mrs., ms., madame, madama, maestra, comare, zia, nonna, mamma, senatrice, deputata,
  direttrice, ministra, sindaca, avvocata, cancelliera, santa]

titles: [
  dott., dr., prof., ing., avv., arch., rag., on., sen., onorevole, presidente, vicepresidente,
  premier, ministro, sottosegretario, segretario, sindaco, assessore, governatore, cancelliere,
  ambasciatore, portavoce, amministratore, fondatore, dirigente, rettore, prefetto, avvocato,
  architetto, notaio, giudice, procuratore, pm, commissario, ispettore, agente, detective,
  generale, colonnello, capitano, comandante, tenente, sergente, maresciallo]

company_forms: [
  S.p.A., S.p.A, SpA, S.r.l., S.r.l, Srl, S.n.c., Snc, S.a.s., Inc., Inc, Corp., Corp,
  Corporation, Company, Co., Ltd., Ltd, LLC, plc, GmbH, AG, N.V., S.A., Group, Holding]

# They open a name even in lower case.
prefixes: [
  via, viale, corso, piazza, piazzale, vicolo, monte, lago, mar, val, palazzo, villa, san, sant',
  santa, santo]

# Inside a person's name.
particles: [
  di, da, de, de', del, della, d', lo, la, van, von, der, bin, ben, ibn, al, el, du, le]

# Between a common noun and the rest of its name.
links: [
  di, d', of]

# Often capitalised, but no name alone.
not_names: [
  gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre,
  dicembre, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, lei, loro, voi, ella,
  egli, suo, sua, suoi, sue, vostro, vostra, eccellenza, maestà, altezza, santità, vossignoria,
  signori, stato, stati, paese, paesi, capitolo, articolo, art., euro, tv, ceo, primo ministro,
  nostro, nostra, stesso, stessa, ok, okay, oh, ah, eh, ehi, beh, sì, no]

# Lemmas.
speech_verbs: [
  dire, chiedere, domandare, rispondere, replicare, ribattere, esclamare, gridare, urlare,
  sussurrare, mormorare, borbottare, balbettare, soggiungere, aggiungere, ripetere, sbottare,
  sospirare, pensare, sorridere, ridere, annuire]
