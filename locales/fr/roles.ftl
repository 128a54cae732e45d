refusal-role-everyone = Je ne mentionne jamais tout un serveur. Choisis un rôle pour les personnes que les jeux intéressent.
refusal-role-closed-to-you = Tu ne peux pas mentionner ce rôle ici, donc je ne le ferai pas pour toi. Choisis-en un autre, ou fais activer **Permettre à tout le monde de @mentionner ce rôle**.
refusal-role-closed-to-me = Je ne peux pas mentionner ce rôle ici. Choisis-en un autre, ou active **Permettre à tout le monde de @mentionner ce rôle**.
refusal-role-closed-elsewhere = D’ici, je ne sais pas si toi et moi pouvons mentionner ce rôle dans ce salon-là. Choisis-le depuis là-bas, ou active **Permettre à tout le monde de @mentionner ce rôle**.
