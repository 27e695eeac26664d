"""The judge: a small learned model that reads each request with its answer.

It takes the sentences of questions and answers, and gives each request's outcome, each sentence's chance of
being a commitment, and each figure's chance of being what was asked for or promised. It sees one exchange at
a time and no language model, so nothing else that is loaded can change a result.

`inputs` reads the exchanges, and `wording`, `cues`, `overlap` and `features` turn them into numbers. `stages`
passes those through the fitted models of `weights`, and `verdicts` lays the result out for dbt.
scripts/fit_judge.py fits the models.
"""
