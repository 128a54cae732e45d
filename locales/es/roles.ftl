refusal-role-everyone = Nunca aviso a un servidor entero. Elige un rol para quienes quieran enterarse de las partidas.
refusal-role-closed-to-you = No puedes mencionar ese rol aquí, así que no lo haré por ti. Elige otro, o pide que le activen **Permitir que cualquiera @mencione este rol**.
refusal-role-closed-to-me = No puedo mencionar ese rol aquí. Elige otro, o actívale **Permitir que cualquiera @mencione este rol**.
refusal-role-closed-elsewhere = Desde aquí no sé si tú y yo podemos mencionar ese rol en ese canal. Elígelo desde allí, o actívale **Permitir que cualquiera @mencione este rol**.
