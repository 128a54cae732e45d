refusal-role-everyone = Asla bütün sunucuyu etiketlemem. Oyunlardan haberdar olmak isteyenler için bir rol seç.
refusal-role-closed-to-you = Burada o rolden bahsedemezsin, ben de senin yerine yapmam. Başka bir rol seç ya da onun için **Herkesin bu rolden @bahsetmesine izin ver** ayarını açtır.
refusal-role-closed-to-me = Burada o rolden bahsedemiyorum. Başka bir rol seç ya da onun için **Herkesin bu rolden @bahsetmesine izin ver** ayarını aç.
refusal-role-closed-elsewhere = O kanalda ikimizin de bu rolden bahsedip bahsedemeyeceğini buradan göremiyorum. Rolü oradan seç ya da onun için **Herkesin bu rolden @bahsetmesine izin ver** ayarını aç.
