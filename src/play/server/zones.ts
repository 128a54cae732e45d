const inArea = (area: string, cities: string): string[] => cities.split(/\s+/).map((city) => `${area}/${city}`);

export const REGIONS = ['northAmerica', 'southAmerica', 'europe', 'africa', 'asia', 'oceania'] as const;
export type Region = (typeof REGIONS)[number];

/** The zones on offer: one menu of at most 25 for each region. Every inhabited zone keeps the clock of one of them. */
export const ZONES: Readonly<Record<Region, readonly string[]>> = {
  northAmerica: [
    'Pacific/Honolulu',
    ...inArea(
      'America',
      `Adak Anchorage Los_Angeles Tijuana Vancouver Phoenix Denver Edmonton Ciudad_Juarez Chicago Mexico_City Guatemala
       Costa_Rica New_York Toronto Havana Panama Halifax Puerto_Rico Santo_Domingo St_Johns Miquelon Nuuk`,
    ),
  ],
  southAmerica: [
    ...inArea('Pacific', 'Easter Galapagos'),
    ...inArea(
      'America',
      'Bogota Lima Guayaquil Caracas La_Paz Manaus Santiago Asuncion Argentina/Buenos_Aires Montevideo Sao_Paulo Noronha',
    ),
  ],
  europe: [
    'UTC',
    ...inArea('Atlantic', 'Azores Reykjavik Canary'),
    ...inArea(
      'Europe',
      `London Dublin Lisbon Madrid Paris Amsterdam Berlin Rome Stockholm Warsaw Athens Bucharest Helsinki Kyiv Chisinau
       Kaliningrad Istanbul Moscow Samara`,
    ),
  ],
  africa: [
    'Atlantic/Cape_Verde',
    ...inArea('Africa', 'Accra Casablanca Algiers Lagos Cairo Johannesburg Nairobi'),
    'Indian/Mauritius',
    ...inArea('Asia', 'Beirut Gaza Jerusalem Baghdad Riyadh Tehran Dubai'),
  ],
  asia: inArea(
    'Asia',
    `Baku Kabul Karachi Tashkent Yekaterinburg Kolkata Kathmandu Dhaka Yangon Bangkok Jakarta Novosibirsk Hong_Kong
     Manila Shanghai Singapore Taipei Seoul Tokyo Vladivostok Magadan Kamchatka`,
  ),
  oceania: [
    ...inArea('Australia', 'Perth Eucla Darwin Adelaide Brisbane Sydney Lord_Howe'),
    ...inArea(
      'Pacific',
      'Guam Noumea Norfolk Fiji Auckland Chatham Apia Kiritimati Pago_Pago Tahiti Marquesas Gambier Pitcairn',
    ),
  ],
};

export function regionOf(zone: string): Region | undefined {
  return REGIONS.find((region) => ZONES[region].includes(zone));
}
