class Solution:
    def btreeGameWinningMove(self, root, n, x):
        def how_many(start):
            total = 0
            st = [start] if start else []
            while st:
                item = st.pop()
                total += 1
                if item.left:
                    st.append(item.left)
                elif item.right:
                    st.append(item.right)
            return total

        st = [root]
        while st:
            target = st.pop()
            if target.val == x:
                break
            for child in (target.left, target.right):
                if child:
                    st.append(child)
        a = how_many(target.left)
        b = how_many(target.right)
        return max(a, b, n - 1 - a - b) > n // 2
