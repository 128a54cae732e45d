refusal-role-everyone = Nunca menciono um servidor inteiro. Escolha um cargo para quem quer saber dos jogos.
refusal-role-closed-to-you = Você não pode mencionar esse cargo aqui, então não farei isso por você. Escolha outro, ou peça que ativem **Permitir que qualquer um @mencione este cargo**.
refusal-role-closed-to-me = Não posso mencionar esse cargo aqui. Escolha outro, ou ative nele **Permitir que qualquer um @mencione este cargo**.
refusal-role-closed-elsewhere = Daqui não sei se você e eu podemos mencionar esse cargo naquele canal. Escolha-o por lá, ou ative nele **Permitir que qualquer um @mencione este cargo**.
