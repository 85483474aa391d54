"""What other tools call a title's companies."""

from railwright_runtime.contract.bundle import Bundle


def abbreviations(bundle: Bundle) -> dict[str, str]:
    """Other tools know a company by its abbreviation, so where two are alike, all go by their ids."""
    by_id = {company["id"]: company["abbreviation"] for company in bundle["companies"]}
    if len(set(by_id.values())) == len(by_id):
        return by_id
    return {company: company for company in by_id}
