refusal-role-everyone = Non menziono mai un intero server. Scegli un ruolo per chi vuole sapere dei giochi.
refusal-role-closed-to-you = Qui non puoi menzionare quel ruolo, quindi non lo farò per te. Scegline un altro, o fai attivare **Consenti a chiunque di @menzionare questo ruolo**.
refusal-role-closed-to-me = Qui non posso menzionare quel ruolo. Scegline un altro, o attiva **Consenti a chiunque di @menzionare questo ruolo**.
refusal-role-closed-elsewhere = Da qui non so se tu e io possiamo menzionare quel ruolo in quel canale. Sceglilo da lì, o attiva **Consenti a chiunque di @menzionare questo ruolo**.
