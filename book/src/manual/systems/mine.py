print("짝수" if int(input()) % 2 == 0 else "홀수")
