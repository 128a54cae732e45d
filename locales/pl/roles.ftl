refusal-role-everyone = Nigdy nie oznaczam całego serwera. Wybierz rolę dla tych, którzy chcą wiedzieć o grach.
refusal-role-closed-to-you = Nie możesz tu oznaczać tej roli, więc nie zrobię tego za ciebie. Wybierz inną albo poproś o włączenie dla niej opcji **Zezwól wszystkim na @wzmianki o tej roli**.
refusal-role-closed-to-me = Nie mogę tu oznaczać tej roli. Wybierz inną albo włącz dla niej opcję **Zezwól wszystkim na @wzmianki o tej roli**.
refusal-role-closed-elsewhere = Stąd nie widzę, czy i ty, i ja możemy oznaczać tę rolę na tamtym kanale. Wybierz ją stamtąd albo włącz dla niej opcję **Zezwól wszystkim na @wzmianki o tej roli**.
