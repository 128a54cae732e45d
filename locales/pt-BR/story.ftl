sendero-card-AH = Um Punhado de Pinhões
sendero-card-2H = Sombra do Álamo
sendero-card-3H = Figos-da-Índia
sendero-card-4H = Melancia Madura
sendero-card-5H = Nascente Escondida
sendero-card-6H = Fogueira do Pastor
sendero-card-7H = Pão do Forno de Barro
sendero-card-8H = Águas Termais
sendero-card-9H = A Sangre de Cristo
sendero-card-10H = O Santuário
sendero-card-JH = O Bom Eremita
sendero-card-QH = Bálsamo da Curandeira
sendero-card-KH = Visão do Padroeiro
sendero-card-AD = Uma Moeda Gasta
sendero-card-2D = Lanterna de Lata
sendero-card-3D = Espora de Prata
sendero-card-4D = Turquesa Bruta
sendero-card-5D = Ouro no Riacho
sendero-card-6D = Alforje Perdido
sendero-card-7D = Carroça do Mascate
sendero-card-8D = Veio de Ouro
sendero-card-9D = Mina Abandonada
sendero-card-10D = Prata Espanhola
sendero-card-JD = Tesouro Escondido
sendero-card-QD = La Calavera de Oro
sendero-card-KD = O Trato do Diabo
sendero-card-AC = Espinhos de Cacto
sendero-card-2C = Pedras Soltas
sendero-card-3C = Redemoinho
sendero-card-4C = Laço do Caçador
sendero-card-5C = Cascavel
sendero-card-6C = Cacimba Seca
sendero-card-7C = Chuva de Granizo
sendero-card-8C = Desabamento
sendero-card-9C = Raios na Crista
sendero-card-10C = Nevasca na Serra
sendero-card-JC = Enxurrada
sendero-card-QC = Lamento de La Llorona
sendero-card-KC = Cilada do Troca-Peles
sendero-card-AS = Espírito Maldito
sendero-card-2S = Espírito Maldito
sendero-card-3S = Espírito Maldito
sendero-card-4S = Espírito Maldito
sendero-card-5S = Espírito Maldito
sendero-card-6S = Espírito Maldito
sendero-card-7S = Espírito Maldito
sendero-card-8S = Espírito Maldito
sendero-card-9S = Espírito Maldito
sendero-card-10S = Espírito Maldito
sendero-card-JS = El Chupacabra
sendero-card-QS = La Llorona
sendero-card-KS = O Troca-Peles
sendero-card-X1 = Magia Selvagem
sendero-card-X2 = O Portal

tale-trailhead =
    A última casa fica para trás. À frente, fumaça de pinheiro, ar rarefeito e a longa muralha azul da Sangre de Cristo.
    Você enche o cantil na levada e ruma para o norte. Uma vizinha vê você passar e se benze.
    Geada no mato, uma tortilha no bolso. A trilha começa onde a estrada desiste.
    Sua avó contou o que anda por estas serras. Você amarra as botas e vai ver.
    Um galo, um sino de igreja e, depois, só os seus passos. O norte espera.
tale-spirit-attack =
    Você finca o pé e golpeia. Ele se desfaz como fumaça de pavio apagado.
    Você diz que ele já morreu, e o faz escutar. O ar volta a esquentar.
    É como bater em água fria. Depois só resta a trilha, e um cheiro de chuva antiga.
    Você risca uma linha no chão e não recua. Com algo parecido com um suspiro, o espírito cede.
tale-spirit-flee =
    Você corre. Ele atravessa seu corpo uma vez, como o inverno, e fica para trás.
    Você escapa pelo mato, com uma marca gelada entre os ombros.
    Ele segue você até a água corrente, e cobra por cada passo.
tale-spirit-fatal-attack =
    O espírito se desfaz, mas o frio dele já chegou ao seu coração.
tale-spirit-fatal-flee =
    Você se vira para correr, e ele está desse lado também.
tale-JS-attack =
    Você apara o salto com o cajado. Ele rasga seu braço, guincha e some entre as pedras.
    Ele é só nervo e dente, mas você pesa mais. As cabras deste vale vão dormir em paz.
tale-JS-flee =
    Ele vai nas suas costas até a cerca, e só larga depois de beber.
    Por fim você o deixa para trás. Há furos certinhos na sua panturrilha, e a cabeça roda.
tale-JS-fatal-attack =
    Enfim ele para de se mexer. Então você vê como a mordida foi funda.
tale-JS-fatal-flee =
    Ele já alcançou coisas mais velozes que você.
tale-QS-attack =
    Você se solta das mãos dela e diz que eles não estão aqui. Ela desce o rio, ainda chamando.
    Você se firma contra o rio inteiro. Ela enfim vê seu rosto e deixa você ir.
tale-QS-flee =
    Você sobe o barranco com as unhas, tossindo rio. As marcas dos dedos dela ficam no seu pulso.
    Você corre até não ouvir mais a água. O choro vai junto por muito tempo.
tale-QS-fatal-attack =
    Ela solta você, mas o rio não.
tale-QS-fatal-flee =
    A margem está tão perto. Os braços dela se fecham em volta de você, com ternura.
tale-KS-attack =
    Você golpeia entre os olhos. Quando os pássaros recomeçam, você sangra, e as pegadas vão para longe.
    Você não baixa o olhar nem cede. Os olhos se fecham. Você nunca vai falar disso.
tale-KS-flee =
    Você corre, e ele corre ao seu lado sem esforço. As feridas, você só acha depois.
    Você não olha para trás. Ele deixa você ir, no tempo dele e pelo preço dele.
tale-KS-fatal-attack =
    Os olhos se apagam. O silêncio fica, e você afunda nele.
tale-KS-fatal-flee =
    Você corre. As pegadas já estão à sua frente.
tale-bargain-won =
    O sorriso dele resiste, mas o capim em volta escurece. Ele paga até a última moeda.
    “Fica para a próxima.” Ele deixa o ouro, e um cheiro de fósforo riscado.
    Ele olha por um bom tempo. Depois ergue o chapéu, com cuidado por causa dos chifres, e paga.
tale-bargain-lost =
    Ele só aperta sua mão. Você sente os anos escorrerem pela palma.
    “Que pena”, diz ele, e tira o prêmio de algum lugar sob as suas costelas.
    Ele ri, e o fôlego com que ri é o seu.
tale-bargain-fatal =
    Ele recolhe o prêmio, e era tudo o que restava a você.
tale-ended-by-AC = Depois de tudo o que você aguentou, foi um espinho de cacto que deu fim à caminhada.
tale-ended-by-2C = Você caiu nas pedras soltas, e não sobrou força para levantar.
tale-ended-by-3C = O redemoinho seguiu pela planície. Você, não.
tale-ended-by-4C = O laço do caçador não cedeu.
tale-ended-by-5C = O veneno da cascavel chegou antes do socorro.
tale-ended-by-6C = A sede encerrou sua jornada à beira da cacimba seca.
tale-ended-by-7C = O granizo derrubou você na chapada aberta.
tale-ended-by-8C = O desabamento fechou o cânion, e com ele a sua jornada.
tale-ended-by-9C = O raio encontrou você na crista da serra.
tale-ended-by-10C = A nevasca prendeu você no desfiladeiro até a primavera.
tale-ended-by-JC = A enxurrada levou você rumo ao Río Grande.
tale-ended-by-QC = O lamento de La Llorona foi mais dor do que cabia no seu coração.
tale-ended-by-KC = Suas pegadas entram na cilada do Troca-Peles. Nenhuma sai.
tale-ended-by-KD = Você perdeu o Trato do Diabo, e ele cobrou.
tale-ended-by-spirit = Um espírito maldito encerrou sua jornada, e agora vaga um pouco menos só.
tale-ended-by-JS = El Chupacabra encerrou sua jornada entre as pedras.
tale-ended-by-QS = La Llorona tomou você para si, lá onde o rio faz a curva.
tale-ended-by-KS = Você encontrou o Troca-Peles, e ali suas pegadas terminam.
tale-farewell =
    Alguém vai fincar uma cruz aqui, e quem passar deixará uma pedra.
    O mato vai florir aqui no outono.
    Nos povoados vão contar até onde você chegou.
    A trilha segue para o norte sem você.
tale-victory-hale =
    A última crista fica para trás, e há luzes no vale. Você desce sob as estrelas, cantando.
    A trilha acaba em uma porta azul, com cheiro de lenha de pinheiro. Ninguém lá dentro vai acreditar em uma palavra.
    Do alto da serra, você olha para trás. O Sendero inteiro se estende sob as estrelas, e você andou cada palmo.
tale-victory-battered =
    Você desce a última encosta só na teimosia. Um cão late, uma porta se abre, e mãos se estendem para amparar você.
    A serra levou quase tudo o que você tinha. Com o que sobrou, você bate na primeira casa acesa.
    Você entra mancando na praça, sob as estrelas. A Sangre de Cristo deixou você ir, desta vez.
tale-abandoned =
    Você dá as costas às montanhas. Elas podem esperar; são boas nisso.
    Você põe uma pedra no marco e toma o rumo de casa. O vento cuida das suas pegadas.
    Não desta vez. Atrás de você, algo que esperava na próxima curva volta a se deitar.

vignette-AH =
    Você sacode um galho baixo, e os pinhões pingam no chapéu. Seus dedos cheiram a resina por léguas.
    Uma gralha ralha com você do pinheiro, mas deixou alguns pinhões na pinha.
    Você quebra pinhões nos dentes enquanto anda. Não é refeição, mas é companhia.
vignette-2H =
    Um velho álamo se debruça sobre a levada. Você se encosta nele até o fôlego serenar.
    Você tira as botas sob o álamo. As folhas fazem barulho de chuva.
    As raízes de um álamo se gastaram em forma de cadeira. Outros já descansaram aqui.
vignette-3H =
    Você rola um figo-da-índia na areia para tirar os espinhos. Por dentro é fresco e muito vermelho.
    A palma está carregada. Você come até as mãos ficarem roxas e deixa o resto para os pássaros.
    Você descasca o fruto na ponta da faca. Tem gosto de melão e de chuva.
vignette-4H =
    Uma rama passou por baixo da cerca e deixou uma melancia do seu lado. Você a racha numa pedra.
    Um lavrador tira uma melancia da levada, onde refrescava, e corta o miolo para você.
    Você bate na melancia e ela responde, grave e madura. O suco escorre até os cotovelos.
vignette-5H =
    Um fio de musgo leva você para trás da rocha. A água ali é tão fria que os dentes doem.
    Rastros de veado se juntam numa fenda do paredão. Você se ajoelha entre eles e bebe.
    Você ouve antes de ver: água, falando sozinha sob os salgueiros. Você enche tudo o que carrega.
vignette-6H =
    Um pastor se afasta para lhe dar o lado sem fumaça. Há café, e carneiro com pimenta vermelha.
    Você segue os sinos das ovelhas até um fogo de cedro. O pastor nada pergunta e enche sua caneca de novo.
    O pastor não ouve uma voz desde a tosquia. Você paga o feijão com notícias e cochila junto ao cachorro.
vignette-7H =
    Uma mulher tira pães do forno com uma pá comprida. Olha para as suas botas e lhe dá o maior.
    Você sente o cheiro do pão do outro lado do morro. Quando chega à casa, já há um lugar posto.
    Você racha lenha para o forno e recebe em pão quente. Leva o resto dentro do casaco, pelo calor.
vignette-8H =
    Sobe vapor de uma roda de pedras junto ao rio. Você afunda até o queixo, e as léguas largam suas pernas.
    O poço cheira a ferro e é quase quente demais. Dores que você tinha esquecido vão embora com as outras.
    Você boia em água aquecida sob a montanha. Quando sai, os cortes fecharam.
vignette-9H =
    Você vence a subida e a serra inteira aparece, com neve em cada ombro. Você esquece o cansaço.
    As nuvens sobem e os picos ardem em vermelho de ponta a ponta. Agora você sabe de onde vem o nome.
    O vento desce da Sangre de Cristo, com cheiro de neve e abeto. Você o respira até o fundo dos pulmões.
vignette-10H =
    As paredes de adobe têm de grossura o que você tem de altura. Você se senta entre as velas até nada mais doer.
    Na parede do santuário pendem muletas de gente que voltou andando. Você sai mais leve do que entrou.
    Os romeiros abrem lugar no banco. Alguém lava seus pés e some antes que você possa agradecer.
vignette-JH =
    Um velho chama você para a gruta. Serve mingau de milho azul e remenda sua bota enquanto você toma.
    O eremita acompanha sua poeira desde o rio. A sopa está pronta, e os conselhos sobre a travessia também.
    O eremita tem uma lanterna, um cobertor e um cajado. Empresta o cobertor e faz você ficar com o cajado.
vignette-QH =
    A curandeira toma seu pulso e pega a raiz de oshá. As mãos dela acham cada dor, até as que você calou.
    Sob vigas cheias de ervas, ela amorna um bálsamo de resina. Você se levanta forte como no dia em que saiu de casa.
    Ela fez o parto de meio vale e cuidou da outra metade. Enfaixa suas feridas, benze você e não aceita pagamento.
vignette-KH =
    Um vulto com manto de peregrino anda ao seu lado sem deixar pegadas. Onde o cajado toca o chão, há ouro.
    O santo do oratório da sua avó está na trilha, com tinta e tudo. Ele sabe seu nome e enche suas mãos.
    O céu se abre como as portas de um nicho de lata. Quando você volta a enxergar, as feridas sumiram e a mochila pesa.
vignette-AD =
    Há uma moeda no sulco da estrada, tão gasta que o rei não tem rosto.
    Você para e tira uma pedra da bota, e acha um velho real de prata na poeira.
    As formigas ergueram o formigueiro em volta de uma moedinha. Não parecem precisar dela.
vignette-2D =
    Uma lanterna de lata pende de um zimbro morto. Alguém furou nela um céu inteiro de estrelas.
    Algo chacoalha no mato: uma lanterna feita de lata de banha, e muito bem-feita.
    Você esfrega a fuligem de uma lanterna largada e acha rosetas de lata sob o polegar.
vignette-3D =
    Há uma espora de prata à beira da trilha. A roseta ainda gira.
    Algum cavaleiro caiu aqui, voltou mancando para casa e nunca veio buscar a espora.
    Você segue um tilintar fino até um mourão, onde uma espora balança ao vento.
vignette-4D =
    A última chuva cortou o barranco e deixou uma pedra da cor do céu.
    Você molha com o polegar um seixo sem graça, e ele fica de um verde-azul profundo.
    Um texugo andou cavando. Na terra que jogou fora há um pedaço de turquesa.
vignette-5D =
    Você lava o prato no riacho, e um fio amarelo fica no fundo.
    Atrás de uma rocha, onde a corrente amansa, a areia preta tem sardas de ouro.
    Você bateia até não sentir as mãos. A última volta deixa uma pepita feito grão de milho.
vignette-6D =
    Há um alforje sob um zimbro, duro de sol e chuva. Os ratos comeram as cartas e deixaram as moedas.
    Um burro perdido deixa você tirar a bolsa que carregou o ano todo. Ela tilinta. O burro nem olha para trás.
    A marca no alforje é de uma fazenda que acabou faz tempo. A prata lá dentro ainda vale.
vignette-7D =
    Uma carroça arriou sobre o eixo, bem longe de Santa Fé. Sob a chita podre está o cofre do mascate.
    Soltaram os bois e largaram a carga. Você leva as colheres de prata e deixa o piano.
    A lona rasgada bate nos arcos da carroça. Uma tábua do assoalho soa diferente das outras.
vignette-8D =
    Uma laje caiu do paredão. Pela pedra nova corre um veio brilhante, da largura do seu dedo.
    Você se apoia numa borda de quartzo branco, e ela esfarela. Está toda costurada de ouro.
    Você cava o veio até cegar a faca. Ele segue montanha adentro, e você se obriga a parar.
vignette-9D =
    O poço da mina sopra ar frio. Logo na entrada há um vagonete cheio, como se o sino tivesse acabado de tocar.
    As vigas gemem sobre sua cabeça. Você enche os bolsos na mesa de triagem e recua de mansinho.
    Algo bate, no fundo das velhas galerias. Você pega o minério junto à porta e não bate de volta.
vignette-10D =
    O córrego desenterrou uma carga de barras de prata, todas com a coroa da Espanha.
    Há uma cruz talhada na rocha, como dizia a velha história. Embaixo, as moedas se empilham como tortilhas.
    O soldo da guarnição nunca chegou ao forte. Aqui está ele, preto de velho, e mais pesado do que você esperava.
vignette-JD =
    Uma chaminha azul paira no chão sem queimar nada. Você cava ali, como ensinam os antigos, e bate numa tampa.
    Na parede de uma fazenda em ruínas, há um adobe solto. Atrás dele, um cofre que durou mais que seu segredo.
    Os bandidos esconderam bem e nunca concordaram sobre onde. Você o acha ao se sentar em cima.
vignette-QD =
    Numa saliência há uma caveira de ouro maciço, obra de ourives, com cravos no lugar dos olhos. Parece gostar da companhia.
    Homens passaram a vida caçando La Calavera de Oro. Você só procurava um abrigo contra o vento.
    A caveira de ouro é morna e pesa como bigorna. Você a enrola no cobertor para que pare de sorrir.
vignette-KD =
    Um belo forasteiro espera na encruzilhada, com uma moeda e um dado. Sob a calça fina, um casco. “Você escolhe”, diz.
    O rabequeiro para de tocar e abre um saco de ouro. “Uma apostinha”, diz. Atrás de você, a trilha sumiu.
    Um cavalheiro de preto pôs uma mesa na estrada. Suas luvas fumegam. Ele pergunta se você prefere prata ou osso.
vignette-AC =
    Você mal roça no cacto. Um pedaço dele resolve ir junto.
    Um espinho atravessa a lateral da bota e se quebra lá dentro.
    Você arranca um gomo de cacto da manga. Agora ele está na sua mão.
vignette-2C =
    A encosta foge debaixo dos pés, e você desce ralando as mãos.
    Uma laje solta vira. Seu tornozelo vai junto.
    A cada passo cascalho acima, você escorrega meio para trás. Uma lasca abre seu joelho.
vignette-3C =
    Um redemoinho cruza a planície, muda de ideia e vem direto para você.
    O vento se levanta e gira. Enche seus olhos de areia e açoita você com galhos secos.
    O pé de vento leva seu chapéu. Você corre atrás por todos os espinhos da planície.
vignette-4C =
    Um arame se fecha no seu tornozelo e uma vara salta de pé. Era para um coiote.
    As folhas estão arrumadas demais. Você repara nisso quando o laço aperta.
    O caçador deixou estas terras há anos. O laço continuou trabalhando sem ele.
vignette-5C =
    Você procura apoio para a mão, e a pedra chocalha. Ela é mais veloz que você.
    A cascavel avisa, como manda a regra. Com o vento, você não ouve.
    O que parecia um rolo de corda dá o bote logo acima da bota. Sua perna começa a arder.
vignette-6C =
    Você bebeu o último gole contando com esta cacimba. É um prato de lama rachada.
    Você cava onde havia água, até a altura do ombro. A areia é seca até o fim.
    Um boi chegou à cacimba antes de você, coisa de um ano antes. A língua incha na boca.
vignette-7C =
    A nuvem fica verde. Granizo do tamanho de ovos pega você na chapada aberta.
    Você o ouve vir pela planície feito boiada. Não há abrigo além dos seus braços.
    O granizo reduz o mato a gravetos, e depois passa para você.
vignette-8C =
    Uma pedrinha passa quicando, depois outra. Você olha para cima quando a parede do cânion se solta.
    Ouve-se um estalo de rifle. Uma rocha leva a trilha, e as irmãs menores levam você.
    A borda aguenta desde antes de haver gente. Ela cede sob os seus pés.
vignette-9C =
    Seu cabelo se arrepia e a fivela zumbe. Então a crista fica branca.
    O raio racha o pinheiro ao lado e vem pelo chão buscar o resto. Você sente gosto de ferro.
    Acima das últimas árvores, você é a coisa mais alta da montanha. A tempestade percebeu.
vignette-10C =
    A neve fecha o desfiladeiro à sua frente, e depois atrás. Você já não sente as mãos.
    Você avança por horas no branco e dá com pegadas frescas. São as suas.
    O vento enfia neve por cada costura do casaco. Começa a parecer um bom lugar para deitar.
vignette-JC =
    Aqui não choveu, mas na serra sim. O córrego dobra a curva, barrento e cheio de árvores.
    Você sente cheiro de terra molhada e ouve pedras se chocando. A água chega à margem antes de você.
    Uma língua de espuma desliza na areia seca. Atrás vem a tempestade inteira, pela cintura.
vignette-QC =
    Um grito sobe do rio: uma mãe chamando os filhos. Atravessa você como água gelada, e suas mãos se abrem.
    O choro soa distante, e você aprendeu o que isso quer dizer. Corre até a mochila se soltar das costas.
    Ela geme ao longo da levada, e toda dor que você já largou retorna. Você nem nota o que escorrega para a água.
vignette-KC =
    Você segue rastros de coiote por um cânion sem saída. No meio, viram pés descalços. A entrada não está onde estava.
    Você passa pela mesma árvore morta, de novo e de novo, até as pernas falharem. A cada vez há mais pegadas sobre as suas.
    Os insetos se calam. À sua volta corre um anel de pegadas frescas, e sua força escoa para o silêncio.
vignette-AS =
    Um clarão pálido, do tamanho de uma chama de vela, paira sobre a trilha. Não deixa você passar.
    Algo pequeno puxa sua manga e sussurra seu nome, errando um pouquinho.
    Um fiapo de luz fria rodeia seus tornozelos como um gato mal-intencionado.
vignette-2S =
    Um corvo pousa num mourão e tosse como um velho. Não faz sombra.
    O mesmo corvo esperou em cada curva. Desta vez, abre as asas de lado a lado do caminho.
    Dá para ver a chapada através do corvo. Ele examina você, escolhendo por onde começar.
vignette-3S =
    Um nó do zimbro se abre, e é um olho. Sua cabeça começa a doer.
    Algo admira suas boas botas e sua boa saúde. Você sente o mau-olhado pousar na nuca.
    Um olho paira sobre a trilha, tudo o que restou de uma alma invejosa. Ele não pisca.
vignette-4S =
    A coruja no galho seco vira a cabeça. Tem o rosto de alguém a quem você deve.
    Uma coruja pia, e há palavras no pio. São sobre você.
    Uma coruja do tamanho de uma criança desce na trilha e vem andando até você.
vignette-5S =
    Bolas de fogo vêm saltando pela planície, e o capim não queima. Ao ver você, diminuem o passo.
    Um fogo rola morro abaixo, cruza a trilha e rola de volta para fechá-la.
    Chamas verdes sobem do córrego e se abrem em meia-lua, como fazem os lobos.
vignette-6S =
    Um cão preto está na estrada, arrastando uma corrente. Cada vez que você olha, está maior.
    O rosnado sobe pela sola das botas. Os olhos do cão são brasas vivas.
    O cão de um morto ainda guarda uma porteira sem cerca nem casa. A trilha passa pela porteira.
vignette-7S =
    Alguém de capuz vai à sua frente há meia légua. Agora para e se vira, e o capuz está vazio.
    Uma forma amortalhada pergunta o caminho de um povoado que ruiu faz tempo. Não gosta da resposta.
    O vulto espera na bifurcação, alto e cinzento. Quer alguém que assuma sua caminhada.
vignette-8S =
    Tropel, e nada de poeira. O cavaleiro para no meio da trilha, e o vento atravessa homem e cavalo.
    Um vaqueiro morto ainda recolhe reses perdidas. Ele arma o laço e olha para você.
    O cavalo é só costela, e o cavaleiro, só capa. Descem a serra a galope, sem um som.
vignette-9S =
    Uma armadura enferrujada sai do córrego, vertendo areia. Ainda procura as cidades de ouro.
    Um soldado de uma expedição esquecida exige a senha. Sob o elmo só há escuridão.
    Ele fez neste vale coisas que padre nenhum perdoaria. Saca a espada, como faz com todos desde então.
vignette-10S =
    A sombra da chapada se levanta. Há séculos recolhe os perdidos, e tem lugar para você.
    Todas as pragas já rogadas nesta estrada se juntaram numa só forma. Ela se curva para ver você melhor.
    A geada corre sobre as pedras. Algo mais alto que os pinheiros abre os braços de serra a serra.
vignette-JS =
    As cabras jazem no curral sem uma gota derramada. No muro, algo espinhento ergue a cabeça, ainda com sede.
    Parece um coiote doente, até os espinhos se eriçarem no lombo. El Chupacabra fareja sua pulsação no ar.
    Cinzento, pelado e ligeiro, cruza as pedras como um lagarto. Já enjoou de cabras.
vignette-QS =
    Uma mulher de branco está no vau, vasculhando a água. Ergue os olhos e vê em você a criança que perdeu.
    O vestido dela nunca secou. “Você os viu?”, pergunta La Llorona, e o rio sobe até os seus joelhos.
    O choro para, o que é pior. Ela está entre você e a margem, de braços estendidos.
vignette-KS =
    Algo acompanha seu passo por trás dos zimbros. Quando você para, dá mais um. Então, os olhos.
    As pegadas à frente são frescas, e vão mudando de forma. O vento cessa. Algo observa você.
    Nem pássaro, nem inseto, nem o som dos seus pés. Olhos brilham no mato, altos demais para um coiote.
vignette-X1 =
    A levada corre morro acima e o mato floresce azul. Quando passa, seu corpo e sua mochila não estão como você deixou.
    Pedras sobem e flutuam como paina. Algo embaralha você feito cartas e fica com uma parte pelo serviço.
    Sol e lua trocam de lugar e destrocam. Você tem os hematomas de outra pessoa, e um furo no bolso.
vignette-X2 =
    Uma porta azul se ergue no descampado, sem casa. Você a cruza e sai sem um arranhão, e de mãos vazias.
    Sob o arco de pedra há outro céu. Ele deixa você passar, mas nada do que é seu.
    Você cruza um vão de luz e sai na mesma trilha. Todas as feridas ficaram para trás, e a mochila também.
