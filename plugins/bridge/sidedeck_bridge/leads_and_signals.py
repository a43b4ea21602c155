"""The robots' leads and signals in a few words, for the help and the printed convention card."""

LEADS_AND_SIGNALS = {
    "Leads": "The higher of touching honours; fourth highest from an honour; second highest from small cards",
    "On partner's lead": "A high spot card encourages",
    "On declarer's lead": "High then low shows an even number",
    "Discards": "A high spot card shows the ace or king of that suit",
}
