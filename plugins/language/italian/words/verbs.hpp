#pragma once

#include "letters.hpp"

/// Classes of verbs, by lemma unless a list says otherwise.
namespace rimando::italian::words {

/// They form one group with the infinitive or gerund that follows.
inline constinit const WordSet modals{
    "potere dovere volere sapere solere stare fare lasciare osare"};

/// Forms that the endings would misread, with person and number.
inline constinit const WordSet irregular_persons{
    "ho=1s hai=2s ha=3s sei=2s è=3s ero=1s eri=2s fui=1s fu=3s sai=2s fai=2s dai=2s stai=2s vai=2s "
    "puoi=2s vuoi=2s devi=2s vieni=2s tieni=2s dici=2s son=1s siam=1p han=3p fan=3p van=3p "
    "eran=3p furon=3p vuol=3s par=3s vien=3s ebbi=1s feci=1s vidi=1s venni=1s volli=1s seppi=1s "
    "diedi=1s stetti=1s tenni=1s dissi=1s scrissi=1s chiesi=1s risposi=1s presi=1s misi=1s "
    "rimasi=1s decisi=1s sorrisi=1s conobbi=1s caddi=1s corsi=1s accorsi=1s chiusi=1s "
    "sarò=1s farò=1s darò=1s starò=1s dirò=1s avrò=1s andrò=1s potrò=1s dovrò=1s saprò=1s "
    "vedrò=1s verrò=1s vorrò=1s terrò=1s rimarrò=1s vivrò=1s può=3s "
    "sarai=2s farai=2s darai=2s starai=2s dirai=2s avrai=2s andrai=2s potrai=2s dovrai=2s "
    "saprai=2s vedrai=2s verrai=2s vorrai=2s terrai=2s rimarrai=2s vivrai=2s "
    "chiamo=1s richiamo=1s spero=1s desidero=1s considero=1s immagino=1s cammino=1s avvicino=1s "
    "allontano=1s abbandono=1s suono=1s ragiono=1s ordino=1s indovino=1s ripete=3s compete=3s "
    "miete=3s veste=3s investe=3s riveste=3s"};

/// Stems in -er and -ir of verbs in -are, whose past ("sperò") looks like a future ("temerò").
inline constinit const WordSet stems_like_futures{
    "sper disper consider desider liber super recuper ricuper oper adoper gener esager toller "
    "acceler alter enumer imper prosper schier avver sincer delir tir attir ritir stir "
    "gir aggir rigir raggir mir ammir rimir spir sospir respir inspir espir ispir aspir cospir "
    "vir adir sfoder blater chiacchier"};

/// Singular subjunctives that are never anything else, by form.
inline constinit const WordSet subjunctives{
    "sia abbia possa debba voglia faccia vada venga dica stia dia sappia tenga esca riesca "
    "rimanga veda creda senta prenda metta"};

/// Forms that are commands when they stand alone at the start of an utterance.
inline constinit const WordSet lone_commands{
    "guarda aspetta ascolta scusa lascia pensa parla entra continua prova respira resta torna "
    "scappa ricorda senti vieni corri smetti"};

/// Polite commands, by form.
inline constinit const WordSet polite_commands{
    "scusi senta dica venga vada guardi aspetti ascolti perdoni accomodi creda permetta"};

inline constinit const WordSet weather_verbs{
    "piovere nevicare grandinare diluviare tuonare lampeggiare piovigginare albeggiare "
    "annottare imbrunire spiovere"};

/// With "fare" or "essere" they speak of the weather or the hour, by form.
inline constinit const WordSet weather_words{
    "caldo freddo fresco buio tardi presto notte giorno sera mattina mezzogiorno mezzanotte ora "
    "alba estate inverno primavera autunno lunedì martedì mercoledì giovedì venerdì sabato "
    "domenica"};

/// Their subject is a clause or a thing when one follows, and nobody when none does.
inline constinit const WordSet impersonal_verbs{
    "bisognare occorrere bastare convenire importare accadere succedere capitare avvenire "
    "dispiacere spiacere rincrescere"};

/// Impersonal before "che", or before an infinitive when someone is told ("mi sembra di").
inline constinit const WordSet raising_verbs{
    "sembrare parere risultare piacere servire toccare interessare spettare restare rimanere "
    "andare venire riuscire mancare valere giovare costare premere seccare conseguire derivare "
    "emergere significare"};

/// What causes the feeling is their subject.
inline constinit const WordSet verbs_of_feeling{
    "irritare infastidire stupire sorprendere meravigliare preoccupare spaventare rattristare "
    "addolorare consolare rallegrare disturbare colpire"};

/// Predicates that judge a clause: "è possibile che", "è ora di".
inline constinit const WordSet judgements{
    "possibile impossibile pacifico probabile improbabile necessario facile difficile importante "
    "meglio "
    "peggio bene male vero falso chiaro evidente ovvio giusto ingiusto inutile utile opportuno "
    "normale naturale strano bello brutto lecito vietato proibito consentito permesso "
    "indispensabile essenziale fondamentale sufficiente inevitabile logico assurdo doveroso "
    "inopportuno urgente superfluo illegale pericoloso rischioso decisivo cruciale paradossale "
    "preferibile auspicabile interessante incredibile raro noto semplice ora tempo caso peccato "
    "così come"};

/// Verbs that take "essere", and so no object: a bare noun phrase after one is its subject.
inline constinit const WordSet unaccusatives{
    "essere arrivare giungere sopraggiungere venire andare partire entrare uscire tornare "
    "ritornare rientrare nascere morire cadere crollare restare rimanere apparire comparire "
    "scomparire sparire emergere sorgere spuntare esistere sussistere accadere succedere capitare "
    "avvenire intervenire mancare bastare occorrere piacere dispiacere spettare scoppiare "
    "esplodere scattare scadere crescere derivare provenire prevalere regnare sfuggire accorrere "
    "risuonare echeggiare balenare brillare splendere scorrere figurare permanere subentrare "
    "pervenire dipendere risiedere appartenere distare durare sfociare circolare ostare giacere "
    "vigere decorrere affiorare svanire fuggire scappare persistere sopravvivere scaturire "
    "insorgere "
    "sopravvenire intercorrere trapelare balzare slittare riemergere riapparire ricomparire "
    "confluire affluire approdare sbarcare perire"};

/// They take "avere" and no object at all.
inline constinit const WordSet objectless_verbs{
    "provvedere partecipare aderire contribuire concorrere corrispondere debuttare funzionare "
    "campeggiare imperversare dilagare incombere abbondare scarseggiare collaborare gareggiare"};

/// A verb and the bare noun that is its object.
inline constinit const WordSet intransitive_idioms{
    "fare_parte prendere_parte avere_luogo avere_inizio avere_origine avere_termine avere_fine "
    "fare_seguito fare_eco fare_capo fare_eccezione fare_ritorno prendere_piede prendere_corpo "
    "prendere_forma prendere_posto prendere_avvio trovare_posto trovare_spazio avere_sede "
    "avere_diritto avere_ragione avere_torto"};

/// With "si" they are all but always impersonal.
inline constinit const WordSet never_reflexive_verbs{
    "sapere potere dovere andare stare vivere arrivare essere avere riuscire pensare sperare "
    "procedere prevedere consigliare cercare tentare rischiare ricorrere rinunciare prescindere "
    "votare discutere lavorare insistere continuare cominciare iniziare"};

/// They take "avere" and no person as their object.
inline constinit const WordSet intransitive_verbs{
    "parlare ridere sorridere piangere lavorare dormire camminare telefonare bussare abitare "
    "vivere viaggiare partecipare provvedere dire rispondere chiedere domandare esclamare spiegare "
    "affermare dichiarare aggiungere reagire annuire tacere insistere"};

/// Their subject often follows them when it is a thing: "comincia la scuola".
inline constinit const WordSet inverting_verbs{
    "cominciare iniziare finire terminare continuare proseguire seguire aumentare diminuire "
    "calare servire valere suonare squillare salire scendere riaprire ripartire raddoppiare"};

/// Seldom without an object, so that in "ciò che ha" the pronoun must be it.
inline constinit const WordSet transitive_verbs{
    "avere fare dire volere sapere conoscere vedere sentire udire provare pensare credere "
    "desiderare amare odiare adorare apprezzare invidiare temere sognare immaginare ricordare "
    "dimenticare capire intendere cercare trovare perdere prendere tenere possedere portare "
    "indossare mettere lasciare dare offrire regalare ricevere ottenere comprare acquistare "
    "vendere pagare usare utilizzare scegliere preferire chiedere promettere raccontare scrivere "
    "leggere mostrare presentare proporre incontrare salutare aspettare attendere osservare "
    "guardare fissare ascoltare notare scoprire imparare costruire creare produrre preparare "
    "compiere commettere subire affrontare raggiungere uccidere colpire salvare aiutare tradire "
    "sposare baciare abbracciare stringere afferrare lanciare versare bere mangiare rubare "
    "nascondere dividere condividere meritare frequentare visitare firmare approvare"};

/// Their "si" is nearly always reflexive.
inline constinit const WordSet reflexive_verbs{
    "accorgere alzare abbassare addormentare affacciare affrettare aggirare aggrappare agitare "
    "allontanare allungare annoiare appoggiare arrabbiare arrampicare arrendere assicurare "
    "augurare avvicinare avviare bloccare calmare chiamare chinare commuovere comportare "
    "concentrare congedare convincere decidere dedicare difendere dimettere dirigere divertire "
    "domandare fermare ferire fidare fingere gettare girare guardare illudere immergere impegnare "
    "inchinare inginocchiare innamorare interrompere irrigidire lamentare liberare limitare "
    "meravigliare muovere nascondere occupare offendere offrire opporre pentire perdere piegare "
    "precipitare preoccupare presentare rassegnare recare rendere rialzare ribellare riferire "
    "rifiutare rifugiare rilassare riposare risvegliare ritirare rivolgere sbagliare sbrigare "
    "scusare sdraiare sedere sentire sforzare sollevare spaventare spogliare sporgere sposare "
    "spostare staccare stancare stendere stupire svegliare trasferire trattenere trovare unire "
    "vantare vergognare vestire voltare"};

/// With "si" they still take an object: "si tolse la giacca".
inline constinit const WordSet verbs_with_dative_si{
    "togliere levare mettere rimettere infilare sfilare prendere riprendere passare portare "
    "sistemare aggiustare allacciare slacciare abbottonare sbottonare asciugare pulire lavare "
    "godere accendere versare fare dare concedere guadagnare meritare ricordare dimenticare "
    "aspettare chiedere immaginare mordere leccare grattare schiarire ritrovare coprire stringere "
    "tirare trascinare buttare "
    "gettare caricare comprare procurare preparare mangiare bere scolare fumare beccare strappare "
    "lasciare scambiare lanciare"};

/// The noun that follows them describes their object, or with "si" their subject.
inline constinit const WordSet verbs_of_naming{
    "chiamare considerare definire credere ritenere sentire dichiarare rivelare dimostrare "
    "confermare proclamare nominare eleggere fingere"};

/// They join a subject to a predicate, as "essere" does.
inline constinit const WordSet linking_verbs{
    "essere diventare divenire sembrare parere restare rimanere apparire risultare stare tornare "
    "andare venire nascere morire uscire entrare arrivare giacere"};

/// The subject of their infinitive is not their own.
inline constinit const WordSet object_control_verbs{
    "fare lasciare vedere sentire udire guardare osservare ascoltare dire chiedere domandare "
    "ordinare permettere consentire impedire vietare proibire pregare supplicare implorare "
    "consigliare suggerire raccomandare invitare costringere obbligare convincere spingere "
    "indurre aiutare insegnare mandare portare accusare ringraziare imporre proporre"};

/// A person can be only their indirect object.
inline constinit const WordSet dative_verbs{
    "dire chiedere domandare rispondere parlare telefonare scrivere sorridere dare offrire porgere "
    "regalare donare concedere recare mostrare spiegare raccontare promettere permettere "
    "consentire impedire ordinare "
    "consigliare suggerire insegnare sussurrare mormorare gridare urlare confessare confidare "
    "credere mentire obbedire ubbidire somigliare assomigliare appartenere importare"};

/// With them "lo" stands for something said or thought.
inline constinit const WordSet verbs_of_propositions{
    "sapere essere dire fare sperare ammettere giurare promettere supporre negare dubitare "
    "confessare chiedere domandare ripetere assicurare garantire confermare affermare dichiarare "
    "annunciare riferire spiegare rivelare sembrare diventare"};

/// With them "ci" and "vi" mean "there".
inline constinit const WordSet verbs_of_place{
    "andare venire tornare ritornare entrare arrivare abitare vivere restare rimanere passare "
    "lavorare dormire salire scendere giungere risiedere soggiornare partecipare nascere morire "
    "trascorrere"};

/// With them "ci" refers to nothing, or to something said.
inline constinit const WordSet verbs_with_empty_ci{
    "essere stare pensare ripensare credere riuscire provare riprovare tenere contare scommettere "
    "cascare badare sperare mancare mettere rimettere riflettere rinunciare giurare tentare "
    "impiegare azzeccare scherzare"};

/// With them "la" refers to nothing: "smettila"; and after another clitic, "cavarsela".
inline constinit const WordSet verbs_with_empty_la{"smettere piantare spuntare scampare"};
inline constinit const WordSet verbs_with_empty_cluster{
    "cavare prendere sentire spassare godere passare svignare filare sbrigare tirare vedere"};

/// With a reflexive clitic and "ne", they are idioms: "andarsene".
inline constinit const WordSet verbs_with_empty_ne{
    "andare stare tornare ritornare uscire venire fregare infischiare restare rimanere partire "
    "sbattere"};

inline constinit const WordSet speech_verbs{
    "dire chiedere domandare domanda rispondere replicare ribattere esclamare gridare urlare "
    "strillare "
    "sussurrare mormorare bisbigliare borbottare brontolare bofonchiare balbettare farfugliare "
    "biascicare mugugnare sibilare ringhiare ruggire tuonare sbottare sbuffare sospirare gemere "
    "singhiozzare piagnucolare ridacchiare sghignazzare ghignare aggiungere soggiungere "
    "riprendere continuare proseguire concludere ripetere insistere interrompere intervenire "
    "interloquire esordire cominciare iniziare commentare osservare notare spiegare precisare "
    "chiarire sottolineare ribadire affermare dichiarare annunciare annunziare sostenere "
    "assicurare confermare ammettere confessare confidare raccontare riferire rivelare ricordare "
    "avvertire ammonire avvisare ordinare intimare comandare suggerire proporre consigliare "
    "pregare supplicare implorare protestare obiettare obbiettare lamentare rimproverare "
    "promettere giurare minacciare salutare chiamare scherzare ironizzare sentenziare proclamare "
    "pensare riflettere scrivere twittare recitare cantare canticchiare mentire azzardare "
    "incalzare rassicurare correggere informare constatare asserire denunciare accusare "
    "imprecare sbraitare strepitare prorompere rimbeccare apostrofare tagliare scandire soffiare "
    "ansimare mugolare squittire cinguettare gracchiare pigolare grugnire abbaiare"};

}  // namespace rimando::italian::words
