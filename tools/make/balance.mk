.PHONY: balance

balance: $(BUILD)/sixgun ## Measure the computer player; PARTS="auto both tricks form", GAMES=50, SEED=balance
	@python3 -B tools/balance.py $(BUILD)/sixgun --games $(or $(GAMES),50) \
		--seed $(or $(SEED),balance) $(PARTS)
