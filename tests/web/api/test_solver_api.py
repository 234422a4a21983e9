"""The text of a file, and questions that lead to another game."""

from base64 import b64encode

from tests.support.api import refusal


def test_a_file_becomes_text(site):
    def send(data):
        return site.post("/api/text", json={"base64": b64encode(data).decode()})

    assert send("1234 ●○○\r\n".encode("utf-16")).json() == {"text": "1234 ●○○\n"}
    assert refusal(send(bytes(16)))[0] == 422
    assert refusal(site.post("/api/text", json={"base64": "né!"}))[0] == 422


def test_a_choice_with_rules_leads_to_the_answer(site):
    asked = site.post("/api/solve", json={"clues": "A lock\n682 nothing\n614 one is misplaced"})
    choice = asked.json()["choices"][0]
    answer = site.post("/api/solve", json={"clues": choice["clues"], "rules": choice["rules"]})
    assert answer.json()["count"] == 80
    assert answer.json()["passed_over"] == [{"line": 1, "text": "A lock"}]


def test_clues_as_data_with_names(site):
    clues = [{"guess": "1122", "bulls": 0, "cows": 3}]
    body = {"rules": {"game": "pegs"}, "clues": clues, "names": [*"ABCDEF"], "strategy": "first"}
    answer = site.post("/api/solve", json=body).json()
    assert (answer["count"], answer["names"]["2"]) == (16, "B")
    refused = site.post("/api/solve", json=body | {"clues": [{"guess": "1122", "bulls": 5}]})
    assert (refused.status_code, refused.json()["detail"][:7]) == (422, "Clue 1:")


def test_a_lone_b_in_marks_gets_a_question_on_a_page_where_it_means_misplaced(site):
    body = {"clues": "1234 B--B", "rules": {"replies": "marks"}}
    assert site.post("/api/solve", json=body).json()["clues"][0]["marks"] == "B--B"
    assert site.post("/api/solve?lang=ja", json=body).json()["code"] == "ambiguous_clue"
