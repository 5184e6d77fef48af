include $(BR2_EXTERNAL_TIC_TAC_TOE_PATH)/package/tic-tac-toe/tic-tac-toe.mk
